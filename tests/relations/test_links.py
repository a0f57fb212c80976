import gc
import weakref

import numpy as np
import pytest

from text2sql.database import Database
from text2sql.errors import Text2SQLError
from text2sql.language.example import Example
from text2sql.relations import relations

WORLD = """
CREATE TABLE person (
    person_id INTEGER, name TEXT, first_name TEXT, zorbacode TEXT, mktg TEXT, city TEXT,
    date_of_birth DATE, salary INTEGER, hire_year INTEGER
);
INSERT INTO person VALUES
    (1, 'York', 'Ann', 'NO', 'Sales and Marketing', 'New York', '1990-04-01', 40, 2001),
    (60, 'Lee', 'Cy', 'US', 'Legal', 'Oslo', '1985-12-24', 90, 2020);
CREATE TABLE 客户 (客户名称 TEXT, 所在城市 TEXT, 销售额 REAL);
INSERT INTO 客户 VALUES ('芒果TV', '长沙', 100000), ('腾讯', '深圳', 900000);
"""


@pytest.fixture(scope="module")
def world(make_sqlite):
    return Database.open(make_sqlite(WORLD, "world"))


@pytest.fixture(scope="module")
def pets(pets_path):
    return Database.open(pets_path)


class InputEmbeddings:
    """The centred mean of a language model's word-piece embeddings."""

    def __init__(self, model):
        from huggingface_hub import hf_hub_download
        from safetensors import safe_open
        from tokenizers import Tokenizer

        with safe_open(hf_hub_download(model, "model.safetensors"), "np") as weights:
            self.table = weights.get_tensor("embeddings.word_embeddings.weight")
        self.centre = self.table.mean(axis=0)
        self.tokenizer = Tokenizer.from_file(hf_hub_download(model, "tokenizer.json"))
        self.tokenizer.no_padding()

    def __call__(self, texts):
        pieces = self.tokenizer.encode_batch(list(texts), add_special_tokens=False)
        vectors = np.stack([self.table[each.ids].mean(axis=0) for each in pieces]) - self.centre
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def links(family, question, database, **options):
    """Each pair's label: the first one found, as in the graph."""
    found = {}
    for word, item, label in relations[family].find(Example((question,), database, **options)):
        assert label in [each.name for each in relations[family].labels]
        found.setdefault((word.plain, item.name), label)
    return found


def test_name_links_in_full(world):
    assert links("name_link", "The first names of people", world) == {
        ("first", "first_name"): "exact",
        ("names", "first_name"): "exact",
        ("names", "name"): "partial",
        ("people", "person"): "exact",
        ("people", "person_id"): "partial",
    }


@pytest.mark.parametrize(
    ("question", "word", "name", "label"),
    [
        ("their dates of birth", "of", "date_of_birth", "exact"),
        ("the birth date", "birth", "date_of_birth", "scattered"),
        ("birth, please", "birth", "date_of_birth", "partial"),
        ("all zorba codes", "zorba", "zorbacode", "exact"),
        ("the FirstName", "FirstName", "first_name", "exact"),
        ("the first_name", "first", "first_name", "exact"),
        ("which zorba", "zorba", "zorbacode", "similar"),
        ("in marketing", "marketing", "mktg", "similar"),
        ("top salray", "salray", "salary", "similar"),
        ("one of them", "of", "date_of_birth", None),
        ("客户名称是什么", "名称", "客户名称", "exact"),
        ("客戶的銷售額", "销售额", "销售额", "exact"),
        ("每个城市的客户", "客户", "客户", "exact"),
        ("销售最好的", "销售", "销售额", "similar"),
        ("每个人的ＳＡＬＡＲＹ", "SALARY", "salary", "exact"),
    ],
)
def test_name_link(world, question, word, name, label):
    assert links("name_link", question, world).get((word, name)) == label


def test_value_links_in_full(world):
    assert links("value_link", "marketing in new york since 2010, paid over fifty", world) == {
        ("marketing", "mktg"): "part",
        ("new", "city"): "cell",
        ("york", "city"): "cell",
        ("york", "name"): "nested",
        ("2010", "date_of_birth"): "date",
        ("2010", "hire_year"): "date",
        ("fifty", "salary"): "number",
    }


def test_chinese_value_links(world):
    assert links("value_link", "長沙的芒果超過十五萬嗎", world) == {
        ("长沙", "所在城市"): "cell",
        ("芒果", "客户名称"): "part",
        ("十五万", "销售额"): "number",
    }


def test_a_padded_cell_links_and_keeps_its_spelling(pets):
    assert links("value_link", "owners in oslo", pets) == {("oslo", "city"): "cell"}
    city = pets.schema.column(pets.schema.table("owner"), "city")
    assert Example(("owners in oslo",), pets).literals.value(2, 2, city) == "Oslo "


def test_a_chinese_value_against_english_cells_can_be_copied(pets):
    example = Example(("住在罗马的主人有几位？",), pets)
    city = pets.schema.column(pets.schema.table("owner"), "city")
    span = example.literals.spans(city)[0]
    assert (example.literals.text(*span), example.literals.value(*span, city)) == ("罗马", "Rome")


def test_no_cells_give_no_cell_links(pets):
    assert links("value_link", "owners in oslo", Database.schema_only(pets.schema)) == {}


def test_links_stay_within_their_turn(world):
    example = Example(("who came first", "name in oslo"), world)
    edges = [edge for name in ("name_link", "value_link") for edge in relations[name].find(example)]
    assert {(word.index, item.name) for word, item, label in edges if label != "partial"} == {
        (3, "name"),
        (5, "city"),
    }


@pytest.mark.parametrize(
    ("questions", "linked"),
    [(["salaries"], True), (["oslo?"], True), (["tell me a joke"], False), (["city", "hi"], False)],
)
def test_linked(world, questions, linked):
    assert Example(tuple(questions), world).linked is linked


def test_semantic_links_find_synonyms(world):
    embedder = InputEmbeddings("sentence-transformers/all-MiniLM-L6-v2")
    found = links("semantic_link", "the wages in each town", world, embedder=embedder)
    close = {pair for pair, label in found.items() if label == "close"}
    assert close == {("wages", "salary"), ("town", "city")}
    assert links("semantic_link", "of the?", world, embedder=embedder) == {}


def test_semantic_links_cross_languages(pets):
    embedder = InputEmbeddings("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
    found = links("semantic_link", "每个城市的平均年龄", pets, embedder=embedder)
    assert (found["城市", "city"], found["年龄", "age"]) == ("close", "close")
    assert found == links("semantic_link", "每個城市的平均年齡", pets, embedder=embedder)
    assert Example(("每个城市的平均年龄",), pets, embedder=embedder).linked


def test_semantic_link_asks_for_its_embedder(pets):
    with pytest.raises(Text2SQLError, match="embedder"):
        links("semantic_link", "owners", pets)


def test_caches_do_not_keep_a_database_alive(make_sqlite):
    database = Database.open(make_sqlite(WORLD))
    found = [links(name, "names in oslo in 2010", database) for name in ("name_link", "value_link")]
    assert all(found)
    held = [weakref.ref(database.schema), weakref.ref(database.cells)]
    del database
    gc.collect()
    assert [each() for each in held] == [None, None]
