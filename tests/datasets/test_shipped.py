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


def test_every_everyday_query_compiles():
    for dialogue, turn in questions("everyday", "train"):
        assert dialogue.database.accepts(turn.gold), dialogue.place
