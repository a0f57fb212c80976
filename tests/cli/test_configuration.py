import pytest

from text2sql.configuration import CONFIG_FOLDER, compose, group_options
from text2sql.errors import Text2SQLError
from text2sql.overrides import read_override, sweep

GROUPS = group_options([CONFIG_FOLDER])
PATHS = [
    "my runs/a",
    "a [1] (copy)",
    "a,b",
    "lr=1",
    "数据/模型",
    "it's",
    "007",
    "[a]",
    "C:\\runs\\",
]


@pytest.mark.parametrize("choice", [f"{g}={o}" for g, options in GROUPS.items() for o in options])
def test_every_option_composes(choice):
    assert compose([choice])["encoder"]["name"]


@pytest.mark.parametrize("name", sorted(file.stem for file in CONFIG_FOLDER.glob("*.yaml")))
def test_every_command_composes(name):
    assert compose([], name)["plugins"] == []


@pytest.mark.parametrize(
    ("preset", "encoder", "decoder", "losses"),
    [
        ("ratsql", "rat", "lstm", {"alignment"}),
        ("lgesql", "lgesql", "onlstm", {"pruning"}),
        ("s2sql", "s2sql", "onlstm", {"pruning", "decoupling"}),
        ("r2sql", "r2sql", "editing", set()),
    ],
)
def test_a_preset_builds_its_papers_model(preset, encoder, decoder, losses, small_lm):
    import torch

    from text2sql.model.base import build_model

    config = compose([f"experiment={preset}", f"lm.name={small_lm}", "encoder.layers=1"])
    assert (config["encoder"]["name"], config["decoder"]["name"]) == (encoder, decoder)
    assert config["train"]["optimiser"] == "adamw"
    assert config["train"]["sampling"]["distractors"] is None
    with torch.no_grad():
        assert set(build_model(config).losses) == losses


def test_a_typed_lm_beats_a_presets():
    assert "MiniLM" in compose(["experiment=lgesql", "lm=minilm"])["lm"]["name"]
    assert compose(["+experiment=lgesql", "lm=a/b"])["lm"]["name"] == "a/b"


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("encoder=lgsql", "Did you mean 'lgesql'"),
        ("encodr=rat", "Did you mean 'encoder'"),
        ("experiment=ratsq", "Did you mean 'ratsql'"),
        ("lm=minlm", "Did you mean 'minilm'"),
        ("train.epoch=3", "Did you mean 'train.epochs'"),
        ("trian.epochs=3", "Did you mean 'train.epochs'"),
        ("max_steps=3", "Did you mean 'train.max_steps'"),
        ("encoder.layer=3", "Did you mean 'encoder.layers'"),
        ("+sede=1", "Did you mean 'seed'"),
        ("+typo=1", "Unknown key 'typo'"),
        ("++train.typo=1", "Unknown key 'train.typo'"),
        ("train={epoch:1}", "Did you mean 'train.epochs'"),
        ("extra_relations=[sintax]", "Did you mean 'syntax'"),
        ("width=wide", 'width must be a whole number, not "wide"'),
        ("width=0", "above 0"),
        ("seed=null", "whole number"),
        ("train.max_steps=1.5", "whole number"),
        ("train.rate=fast", "must be a number"),
        ("train.rate=nan", "0 or more"),
        ("train.hold_out=yes", "true or false"),
        ("encoder.dropout=10", "between 0 and 1"),
        ("encoder.relations=schema", "a list"),
        ("encoder.losses.mine=much", "must be a number"),
        ("predict=3", "a mapping"),
        ("seed=1,2", "Add --multirun"),
        ("seed", "Write key=value"),
        ("~seed", "cannot be removed"),
        ("encoder=null", "cannot be left out"),
        ("seed=${nothing}", "'nothing' not found"),
        ("hydra/launcher=submitit_local", "only to --multirun"),
        ("plugins=[missing.py]", "missing.py is not a Python file"),
        pytest.param("seed=" + "[" * 500, "nests over", id="deep"),
    ],
)
def test_a_mistake_is_explained(override, message):
    with pytest.raises(Text2SQLError, match=message):
        compose([override])


@pytest.mark.parametrize("path", PATHS)
def test_a_path_works_as_typed(path):
    config = compose([f"{key}={path}" for key in ("run_dir", "data", "lm")])
    assert config["run_dir"] == config["data"]["name"] == config["lm"]["name"] == path
    assert config["data"]["train"] == [path]
    override = read_override(f"run_dir={path}")
    assert read_override(str(override)) == override


def test_paths_in_a_list(tmp_path):
    (existing := tmp_path / "a,b.py").touch()
    typed = f"plugins=[{existing}, 我的 [1,2]/x=1.py,'c,d.py',it's.py]"
    assert read_override(typed).value == [str(existing), "我的 [1,2]/x=1.py", "c,d.py", "it's.py"]


def test_values():
    config = compose(
        [
            *("train.epochs=0.5", "train.sampling.distractors=null", "encoder.losses.mine=2"),
            *("train.stages=[{until:0.5,hardness:[easy]}]", "extra_relations=[syntax,schema]"),
            "run_dir=runs/${encoder.name}",
        ]
    )
    assert config["train"]["stages"] == [{"until": 0.5, "hardness": ["easy"]}]
    assert config["encoder"]["losses"]["mine"] == 2
    assert config["encoder"]["relations"] == [*compose()["encoder"]["relations"], "syntax"]
    assert config["run_dir"] == "runs/rat"


def test_a_sweep_is_every_combination():
    jobs = sweep(["seed=range(2)", "lm=a/b,my lm", "data.train=[a,b]"])
    assert [[read_override(each).value for each in job] for job in jobs] == [
        [seed, lm, ["a", "b"]] for seed in (0, 1) for lm in ("a/b", "my lm")
    ]
