import pytest

from text2sql.errors import Text2SQLError
from text2sql.training.mix import Part, parts_of, training_splits


def config(*entries, seed=0):
    return {"data": {"train": list(entries)}, "seed": seed, "data_dir": "unused"}


def places(*entries, seed=0):
    return [[d.place for d in s.dialogues] for s in training_splits(config(*entries, seed=seed))]


@pytest.mark.parametrize(
    ("entry", "part"),
    [
        ("spider", Part("spider", "train", 1)),
        ("spider*0.25", Part("spider", "train", 0.25)),
        ("spider:others * .5", Part("spider", "others", 0.5)),
        ("C:/my data*1", Part("C:/my data", "train", 1)),
    ],
)
def test_an_entry(entry, part):
    assert parts_of(config(entry)) == [part]


@pytest.mark.parametrize("entry", ["demo*0", "demo*2", "demo*-1", "demo:dev*0.5"])
def test_a_bad_entry_is_named(entry):
    with pytest.raises(Text2SQLError) as refusal:
        parts_of(config(entry))
    assert f"'{entry}'" in str(refusal.value)


def test_a_share_is_a_sample_that_the_seed_fixes():
    whole, third = places("demo", "demo*0.33")
    assert len(set(third)) == round(0.33 * len(whole))
    assert set(third) < set(whole)
    assert places("demo*0.33") == [third] != places("demo*0.33", seed=1)
