import pytest

from text2sql.database import Database
from text2sql.datasets.split import Dialogue, Split, Turn
from text2sql.evaluation import score


@pytest.fixture(scope="module")
def pets(pets_path):
    return Database.open(pets_path)


@pytest.fixture(scope="module")
def split_of(pets):
    """A split with one dialogue for each gold query, or for each list of them."""

    def make(*golds, database=pets):
        lists = [[gold] if isinstance(gold, str) else gold for gold in golds]
        dialogues = tuple(
            Dialogue(database, tuple(Turn("?", gold) for gold in turns), f"dev.json[{index}]")
            for index, turns in enumerate(lists)
        )
        return Split("toy", "dev", dialogues, multi_turn=isinstance(golds[0], list))

    return make


@pytest.fixture(scope="module")
def judged(split_of, pets):
    def judge(gold, predicted, database=pets, **settings):
        return score(split_of(gold, database=database), [predicted], **settings).examples[0]

    return judge
