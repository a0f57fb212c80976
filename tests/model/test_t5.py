from random import Random

import pytest
import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, MT5Config

from text2sql.configuration import compose
from text2sql.database import Database
from text2sql.datasets import Dialogue, Turn, load_split
from text2sql.errors import Text2SQLError
from text2sql.evaluation import BadGold, Gold
from text2sql.graph.cache import Cache
from text2sql.model.base import Request, build_model
from text2sql.model.checkpoint import load_checkpoint, save_checkpoint
from text2sql.model.flat_text import target_text
from text2sql.model.prediction import Predictor
from text2sql.model.t5 import Texts, candidate_of
from text2sql.model.t5_search import beam_search
from text2sql.training.loop import train

NAME = "google-t5/t5-small"


@pytest.fixture(scope="module")
def overrides(tmp_path_factory):
    """A real T5, cut to one layer on each side."""
    folder = tmp_path_factory.mktemp("t5")
    lm = AutoModelForSeq2SeqLM.from_pretrained(NAME, num_layers=1, num_decoder_layers=1)
    lm.save_pretrained(folder)
    AutoTokenizer.from_pretrained(NAME).save_pretrained(folder)
    return ["encoder=t5", f"lm.name={folder}", "data=demo", "device=cpu", "decoder.max_pieces=8"]


@pytest.fixture(scope="module")
def model():
    return build_model(compose(["encoder=t5"])).eval()


@pytest.fixture(scope="module")
def pets(pets_path):
    return Database.open(pets_path)


@pytest.mark.parametrize(
    ("gold", "target"),
    [
        (
            'SELECT Name ,  age FROM Owner WHERE age<=3 AND city  =  "New York";',
            "select name, age from owner where age <= 3 and city = 'New York'",
        ),
        (
            "SELECT count ( * ) FROM owner WHERE age < 3 OR age ! = 4 OR name = 'O''Neil , <Jr>'",
            "select count (*) from owner where age < 3 or age != 4 or name = 'O''Neil , <Jr>'",
        ),
        (
            "SELECT \"Home Town\" FROM show WHERE `Home Town` = '罗马 {~^\\} </s>'",
            "select \"Home Town\" from show where `Home Town` = '罗马 {~^\\} </s>'",
        ),
    ],
)
def test_targets_are_normalised_and_survive_the_tokeniser(model, pets, gold, target):
    assert target_text(gold, pets.schema) == target
    *ids, end = model.tokenizer.encode(target).ids
    assert end == model.lm.config.eos_token_id
    assert end not in ids
    assert model.tokenizer.decode(ids) == target


def test_spider_gold_survives_the_tokeniser(model, data_dir):
    same, matched = [], []
    for dialogue in load_split("spider", "train", data_dir).dialogues:
        gold = Gold(dialogue.turns[0].gold, dialogue.database)
        target = target_text(gold.sql, dialogue.database.schema)
        decoded = model.tokenizer.decode(model.tokenizer.encode(target).ids[:-1])
        same.append(decoded == target)
        try:
            matched.append(gold.exact_match(decoded))
        except BadGold:
            continue
    print(f"{sum(same)} of {len(same)} unchanged; {sum(matched)} of {len(matched)} match exactly")
    assert sum(same) > 0.99 * len(same)
    assert all(matched)


def test_the_source_holds_questions_schema_and_cells(model, pets):
    source = model.source(Request(("Who lives in rome?", "And their cats?"), pets))
    assert source.startswith("And their cats? ; structured knowledge: | car : id , driver_id | ")
    assert "city ( Rome )" in source
    assert "kind ( cat )" in source
    assert '"home town"' in source
    assert source.endswith("; context: Who lives in rome?")


def test_a_huge_schema_is_narrowed_to_what_the_question_names(model, make_sqlite):
    columns = ", ".join(f"c{number} TEXT" for number in range(20))
    script = "".join(f"CREATE TABLE t{number} ({columns});" for number in range(40))
    database = Database.open(make_sqlite(script + "CREATE TABLE zebra (stripes INT);"))
    source = model.source(Request(("How many stripes has each zebra?",), database))
    assert "zebra : stripes" in source
    assert source.count("|") < 10


def test_sampled_schemas_vary_and_keep_what_the_gold_needs(model, pets):
    turn = Turn("Who lives in Rome?", "SELECT name FROM owner WHERE city = 'Rome'")
    with Cache() as cache:
        lesson = model.lesson(Dialogue(pets, (turn,), "here"), 0, cache)
    sources = {model.draw(lesson, Random(seed)).source for seed in range(5)}
    assert len(sources) > 1
    assert all("city ( Rome )" in source and " name" in source for source in sources)


@torch.no_grad()
def test_batched_search_scores_equal_teacher_forcing(model):
    texts = ["translate English to German: " + text for text in ("Yes", "My house is very small.")]
    sources = [model.tokenizer.encode(text).ids for text in texts]
    found = beam_search(model.lm, sources, beam=3, longest=20)
    assert model.tokenizer.decode(found[1][0][1]) == "Mein Haus ist sehr klein."
    for text, outputs in zip(texts, found, strict=True):
        assert len(outputs) == 3
        for score, ids in outputs:
            loss = model(model.collate([Texts(text, model.tokenizer.decode(ids))]))["pieces"]
            assert score == pytest.approx(-loss.item(), abs=1e-3)


def test_candidates_take_the_dialect_of_the_database(pets):
    class Server:
        schema, dialect = pets.schema, "mysql"

    assert "`Home Town`" in candidate_of('select "home town" from show', 0.0, Server).sql
    broken = candidate_of("select from where (", 0.0, Server)
    assert (broken.sql, broken.tree) == ("select from where (", None)


def test_training_saves_tied_weights_once_and_loads_them_tied(overrides, pets, tmp_path):
    options = ["train.max_steps=2", "train.batch_size=2", "train.workers=2", f"run_dir={tmp_path}"]
    assert train(compose(overrides + options)).non_finite_steps == 0
    loaded = load_checkpoint(tmp_path)
    assert loaded.lm.lm_head.weight is loaded.lm.shared.weight
    assert loaded.lm.encoder.embed_tokens.weight is loaded.lm.shared.weight
    stored = sum(file.stat().st_size for file in tmp_path.glob("model/weights-*"))
    assert stored < 1.01 * sum(parameter.nbytes for parameter in loaded.parameters())
    predictor = Predictor(loaded, beam=2, device="cpu", precision="bf16")
    assert predictor.rank([Request(("Who is there?",), pets)])[0][0].sql


@pytest.mark.parametrize("family", ["t5", "mt5"])
def test_a_checkpoint_gives_the_same_loss(overrides, tmp_path, family):
    if family == "mt5":
        config = MT5Config(vocab_size=32128, d_model=16, d_ff=16, num_layers=1, num_heads=2)
        lm = AutoModelForSeq2SeqLM.from_config(config)
        lm.lm_head.weight = torch.nn.Parameter(torch.randn(32128, 16))  # untied, as published
        lm.save_pretrained(tmp_path / "lm")
        AutoTokenizer.from_pretrained(NAME).save_pretrained(tmp_path / "lm")
        overrides = [*overrides, f"lm.name={tmp_path / 'lm'}"]
    model = build_model(compose(overrides)).eval()
    assert (model.lm.lm_head.weight is model.lm.shared.weight) == (family == "t5")
    save_checkpoint(model, tmp_path / "saved")
    loaded, draws = load_checkpoint(tmp_path / "saved"), [Texts("几岁?", "age < 3")]
    torch.testing.assert_close(loaded(loaded.collate(draws)), model(model.collate(draws)))


def test_an_encoder_is_refused(small_lm):
    with pytest.raises(Text2SQLError, match="lm=t5"):
        build_model(compose(["encoder=t5", f"lm.name={small_lm}"]))
