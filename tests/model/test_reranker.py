import shutil
from random import Random

import numpy as np
import pytest
import torch

from text2sql.configuration import compose
from text2sql.database import Database
from text2sql.datasets import Dialogue, Turn
from text2sql.errors import Text2SQLError
from text2sql.graph.cache import Cache
from text2sql.model.base import Candidate, Request, build_model
from text2sql.model.checkpoint import load_checkpoint
from text2sql.model.prediction import Predictor
from text2sql.model.reranker import Contrast
from text2sql.model.wording import wording
from text2sql.sql import read_sql
from text2sql.training.contrasts import Contrasts
from text2sql.training.loop import train

QUESTION = "What are the names of the owners?"
RIGHT, WRONG = "SELECT name FROM owner", "SELECT kind FROM pet"


@pytest.fixture(scope="module")
def pets(pets_path):
    return Database.open(pets_path)


@pytest.fixture(scope="module")
def parser(small, tmp_path_factory):
    folder = tmp_path_factory.mktemp("parser")
    train(compose([*small, "encoder=none", "train.max_steps=20", f"run_dir={folder}"]))
    return folder


@pytest.fixture(scope="module")
def overrides(small, parser):
    return [*small, "experiment=reranker", f"parser={parser}", "candidates.beam=4"]


@pytest.fixture(scope="module")
def taught(overrides, pets):
    """A reranker that has learned to prefer RIGHT to WRONG."""
    torch.manual_seed(0)
    model = build_model(compose(overrides))
    right, wrong = (wording(read_sql(sql, pets.schema)) for sql in (RIGHT, WRONG))
    batch = model.collate([model.draw(Contrast((QUESTION,), [right], [wrong]), Random(0))])
    optimiser = torch.optim.Adam(model.parameters(), 1e-3)
    for _ in range(15):
        optimiser.zero_grad()
        model(batch)["rerank"].backward()
        optimiser.step()
    return model.eval()


def beam_of(pets, *queries):
    return [Candidate(sql, -1.0 - at, read_sql(sql, pets.schema)) for at, sql in enumerate(queries)]


@pytest.mark.parametrize(
    ("sql", "words"),
    [
        (
            "SELECT DISTINCT T2.name, count(DISTINCT T1.kind) FROM pet T1 JOIN owner T2 ON "
            "T1.owner_id = T2.id WHERE T2.city LIKE '%a%' AND (age > 3 OR age BETWEEN 1 AND 2) "
            "GROUP BY T2.name HAVING count(*) >= 2 ORDER BY sum(T1.value) DESC LIMIT 3",
            "select owner . name , count ( pet . kind ) from owner , pet where owner . city like "
            "value and ( owner . age > value or owner . age between value , value ) group by "
            "owner . name having count ( * ) >= value order by sum ( pet . value ) descending "
            "limit value",
        ),
        (
            "SELECT id FROM owner WHERE id NOT IN (SELECT owner_id FROM pet) "
            "EXCEPT SELECT driver_id FROM car WHERE id IS NULL",
            "select owner . id from owner where owner . id not in select pet . owner id from pet "
            "except select car . driver id from car where car . id is null",
        ),
        (
            "SELECT count(*) FROM (SELECT age + id FROM owner)",
            "select count ( * ) from ( select owner . age + owner . id from owner )",
        ),
    ],
)
def test_wording(pets, sql, words):
    assert wording(read_sql(sql, pets.schema)) == words


@torch.no_grad()
def test_reranking_reorders_the_beam_and_keeps_its_probability(taught, pets):
    requests, beam = [Request((QUESTION,), pets)], beam_of(pets, WRONG, RIGHT)
    beam.append(Candidate("select from", -1.5))
    (reranked,) = taught.rerank(requests, [beam], 1.0)
    assert [c.sql for c in reranked] == [RIGHT, WRONG, "select from"]
    assert sum(np.exp(c.score) for c in reranked) == pytest.approx(np.exp([-1, -2, -1.5]).sum())
    assert taught.rerank(requests, [beam[:2]], 0.0) == [beam[:2]]


@torch.no_grad()
def test_text_beyond_the_window_is_reported_and_not_cut(taught, pets, caplog):
    beam = beam_of(pets, WRONG, RIGHT)
    assert taught.rerank([Request((QUESTION * 100,), pets)], [beam], 1.0) == [beam]
    assert "not reranked" in caplog.text


def test_lessons_split_the_beam_by_gold_and_are_cached(overrides, pets):
    turns = Turn(QUESTION, RIGHT), Turn("And pets?", WRONG), Turn("Eh?", "SELECT x FROM nowhere")
    places = [(Dialogue(pets, turns, "here"), turn) for turn in range(3)]
    model = build_model(compose(overrides))
    first, again = Contrasts(model), Contrasts(model)
    with Cache() as cache:
        owners, kinds, bad = first.lessons(places, cache)
    assert owners.right == ["select owner . name from owner"]
    assert owners.wrong
    assert owners.right[0] not in owners.wrong
    assert kinds.questions == (QUESTION, "And pets?")
    assert "nowhere" in str(bad)
    with Cache() as cache:
        assert list(again.lessons(places, cache))[:2] == [owners, kinds]
    assert "_predictor" not in vars(again)


def test_a_trained_reranker_stands_alone(overrides, parser, pets, tmp_path):
    copy, run = shutil.copytree(parser, tmp_path / "parser"), tmp_path / "run"
    options = ["candidates.max_questions=6", "train.max_steps=2", "train.workers=2"]
    record = train(compose([*overrides, *options, f"parser={copy}", f"run_dir={run}"]))
    assert record.examples + len(record.skipped) == 6
    shutil.rmtree(copy)
    model, requests = load_checkpoint(parser), [Request((QUESTION,), pets)]
    (plain,) = Predictor(model, device="cpu", precision="bf16").rank(requests)
    (reranked,) = Predictor(model, device="cpu", precision="bf16", reranker=run).rank(requests)
    assert {c.sql for c in reranked} == {c.sql for c in plain}
    assert [c.score for c in reranked] != [c.score for c in plain]
    with pytest.raises(Text2SQLError, match="writes no SQL"):
        Predictor(load_checkpoint(run)).rank(requests)
    with pytest.raises(Text2SQLError, match="is a parser"):
        Predictor(model, reranker=parser)


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("parser=null", "parser=RUN_DIR"),
        ("candidates.max_questions=0", "above 0"),
        ("train.hold_out=true", "Drop train.hold_out"),
    ],
)
def test_bad_options_are_refused(overrides, override, message):
    with pytest.raises(Text2SQLError, match=message):
        Contrasts(build_model(compose([*overrides, override])))
