from dataclasses import replace

import pytest

from text2sql.datasets import Split, Turn
from text2sql.model.base import Request
from text2sql.model.prediction import Predictor
from text2sql.testing import demo_dialogues, new_model


@pytest.fixture(scope="module")
def predictor(tiny):
    model = new_model([*tiny, "encoder=r2sql", "decoder=editing", "encoder.layers=1"])
    return Predictor(model, beam=2, device="cpu", precision="float32")


@pytest.fixture(scope="module")
def dialogue():
    return max(demo_dialogues(), key=lambda each: len(each.turns))


@pytest.fixture(autouse=True)
def short_queries(monkeypatch):
    monkeypatch.setattr("text2sql.sql.state.MAX_ACTIONS", 12)  # an untrained model rambles


def answers(predictor, dialogue, turns):
    split = Split("demo", "train", (replace(dialogue, turns=tuple(turns)),))
    return [(ranked[0].sql, ranked[0].score) for ranked in predictor.rank_split(split)]


def test_a_later_turn_never_changes_an_earlier_prediction(predictor, dialogue):
    first, second, third = dialogue.turns
    whole = answers(predictor, dialogue, dialogue.turns)
    assert answers(predictor, dialogue, [first]) == whole[:1]
    assert answers(predictor, dialogue, [first, second, Turn("And the rest?")])[:2] == whole[:2]
    assert answers(predictor, dialogue, [second, first, third])[2] != whole[2]


def test_gold_never_reaches_prediction(predictor, dialogue):
    without_gold = [Turn(turn.question) for turn in dialogue.turns]
    assert answers(predictor, dialogue, without_gold) == answers(
        predictor, dialogue, dialogue.turns
    )


def test_the_history_is_the_models_own_answer(predictor, dialogue):
    questions = tuple(turn.question for turn in dialogue.turns[:2])

    def best(*request):
        return predictor.rank([Request(*request)])[0][0]

    second = best(questions, dialogue.database, best(questions[:1], dialogue.database))
    assert answers(predictor, dialogue, dialogue.turns[:2])[1] == (second.sql, second.score)
    assert best(questions, dialogue.database).score != second.score
