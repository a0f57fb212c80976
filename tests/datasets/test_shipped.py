from itertools import product
from pathlib import Path

import pytest

from text2sql.datasets import load_split

NO_DATA = Path("no such folder")


def questions(dataset, split):
    dialogues = load_split(dataset, split, NO_DATA).dialogues
    return [(dialogue, turn) for dialogue in dialogues for turn in dialogue.turns]


@pytest.mark.parametrize("split", ["train", "dev"])
def test_every_demo_query_gives_rows(split):
    for dialogue, turn in questions("demo", split):
        assert dialogue.database.run(turn.gold).rows, dialogue.place


@pytest.mark.parametrize("clause", ["JOIN", "GROUP BY", "ORDER BY", "(SELECT", "UNION", "EXCEPT"])
@pytest.mark.parametrize("split", ["train", "dev"])
def test_demo_covers_each_kind_of_query(split, clause):
    assert any(clause in turn.gold for _, turn in questions("demo", split))


def test_demo_dev_repeats_nothing_from_train():
    train, dev = (
        {text for _, turn in questions("demo", split) for text in (turn.question, turn.gold)}
        for split in ("train", "dev")
    )
    assert train.isdisjoint(dev)


@pytest.mark.parametrize(
    ("dataset", "split"),
    [*product(["everyday", "reworded"], ["train", "chinese"]), ("reworded", "tuning")],
)
def test_every_model_labelled_query_compiles(dataset, split):
    for dialogue, turn in questions(dataset, split):
        assert dialogue.database.accepts(turn.gold), dialogue.place


def test_the_tuning_databases_are_not_trained_on():
    train, chinese, tuning = (
        {dialogue.database.name for dialogue, _ in questions("reworded", split)}
        for split in ("train", "chinese", "tuning")
    )
    assert tuning and tuning.isdisjoint(train | chinese)
