"""Whatever the question and the schema, every encoder gives SQL that runs."""

import pytest

from text2sql.database import Database
from text2sql.model.base import Request
from text2sql.model.prediction import Predictor
from text2sql.testing import new_model


@pytest.fixture(scope="module")
def requests(make_sqlite, pets_path):
    columns = ", ".join(f"measure_{number} REAL" for number in range(16))
    wide = "".join(f"CREATE TABLE season_{number} ({columns});" for number in range(22))
    pets, wide, least = map(
        Database.open, (pets_path, make_sqlite(wide), make_sqlite("CREATE TABLE t (x);"))
    )
    return [
        Request(("Which season has the highest measure 15?",), wide),
        Request(("?",), least),
        Request(("",), pets),
        Request(("", "owners", "\u200b"), pets),
        Request(("住在罗马的主人有几位？ 🐈",), pets),
        Request(("owners in Rome",), Database.schema_only(pets.schema)),
    ]


@pytest.mark.parametrize(
    "overrides",
    [
        "encoder=rat encoder.relations=[]",
        "encoder=lgesql encoder.relations=[turns]",
        "encoder=lgesql encoder.mode=mmc decoder=onlstm",
        "encoder=r2sql decoder=editing",
    ],
)
def test_one_prediction_for_each_request(tiny, requests, overrides, monkeypatch):
    monkeypatch.setattr("text2sql.sql.state.MAX_ACTIONS", 10)  # an untrained model rambles
    predictor = Predictor(
        new_model([*tiny, *overrides.split(), "encoder.layers=2"]), 2, "cpu", "float32"
    )
    for request, together in zip(requests, predictor.rank(requests), strict=True):
        (alone,) = predictor.rank([request])
        assert request.database.accepts(alone[0].sql)
        assert together[0].score == pytest.approx(alone[0].score, abs=1e-3)
