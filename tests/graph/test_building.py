import numpy as np
import pytest
import torch
from tokenizers import Tokenizer

from text2sql.database import Database
from text2sql.encoders.layers import LabelEmbedding
from text2sql.errors import Text2SQLError
from text2sql.graph.batch import batch_graphs
from text2sql.graph.builder import TURN_WINDOW, GraphBuilder
from text2sql.graph.cache import Cache
from text2sql.graph.labels import LabelSet
from text2sql.graph.pieces import Layout
from text2sql.relations import COLUMN, WORD

FAMILIES = ["position", "schema", "name_link", "value_link", "turns"]
QUESTION = "Which city has an owner in Rome?"


def build(families, database, *questions, cache=None):
    builder = GraphBuilder(LabelSet(families))
    return builder.build(builder.example(questions, database), cache)


@pytest.fixture(scope="module")
def tokenizer(small_lm):
    return Tokenizer.from_file(str(small_lm / "tokenizer.json"))


@pytest.fixture(scope="module")
def wide(make_sqlite):
    """22 tables of 16 columns."""
    columns = ", ".join(f"measure_{number} REAL" for number in range(15))
    script = "".join(
        f"CREATE TABLE season_{n} (id INTEGER PRIMARY KEY, {columns});" for n in range(21)
    )
    return Database.open(
        make_sqlite(f"{script} CREATE TABLE stadium ({columns}, attendance REAL);")
    )


def test_relations_add_up_and_none_hides_another(pets, tokenizer, scratch_relations):
    @scratch_relations.register("everything", source=WORD, target=COLUMN)
    def everything(example):
        yield example.words, example.schema.columns

    families = [*FAMILIES, "everything"]
    graph = build(families, pets, QUESTION)
    for family, labels in zip(families, graph.labels, strict=True):
        assert (labels == build([family], pets, QUESTION).labels[0]).all()
    batch = batch_graphs([graph], [[]], Layout(tokenizer, 384), with_lines=False)
    embedding = LabelEmbedding(graph.label_set, 4)
    pair = batch.relation[0, graph.names.index("city"), graph.names.index("owner.city")]
    names = [graph.label_set.names[number] for number in batch.combinations[pair] if number]
    assert {"name_link.exact", "everything.everything"} <= set(names)
    expected = sum(embedding.weight[graph.label_set.names.index(name)] for name in names)
    torch.testing.assert_close(embedding(batch.combinations)[pair], expected)


@pytest.mark.parametrize(
    ("edge", "message"),
    [
        (lambda w, c: (c[0], w[0]), "'mine' from a Column to a Word, but declares WORD to COLUMN"),
        (lambda w, c: (w[0], c[0], "mien"), "relation 'mine': 'mien'. Did you mean 'mine'"),
        (lambda w, c: (w, [*c, c[0].table]), "'mine' from a Word to a Table"),
        (lambda w, c: (0, 1), "relation 'mine' yields .*words, tables or columns"),
        (lambda w, c: (w[0], "owner.id"), "relation 'mine' yields .*words, tables or columns"),
        (lambda w, c: (w[0], None), "relation 'mine' yields .*words, tables or columns"),
        (lambda w, c: w[0], "relation 'mine' yields .*words, tables or columns"),
    ],
    ids=["reversed", "label", "mixed", "numbers", "name", "none", "no pair"],
)
def test_a_wrong_edge_gets_a_clear_error(pets, scratch_relations, edge, message):
    @scratch_relations.register("mine", source=WORD, target=COLUMN)
    def mine(example):
        yield edge(example.words, example.schema.columns)

    with pytest.raises(Text2SQLError, match=message):
        build(["mine"], pets, QUESTION)


def test_the_graph_of_turn_100_is_no_larger_than_that_of_turn_10(pets):
    tenth, hundredth = (build(FAMILIES, pets, *[QUESTION] * turns) for turns in (10, 100))
    assert len(hundredth) == len(tenth)
    assert len(hundredth.questions) == TURN_WINDOW


@pytest.mark.parametrize("words", [6, 150], ids=["short", "long"])
def test_the_windows_lose_no_node(wide, tokenizer, words):
    builder = GraphBuilder(LabelSet(["position"]))
    questions = [" ".join(["unbelievably"] * words)] * TURN_WINDOW
    with Cache() as cache:
        graph = builder.pack(builder.example(questions, wide), cache).unpack()
    assert (len(graph.columns), len(graph.words)) == (352, words * TURN_WINDOW)
    pieces = batch_graphs([graph], [[]], Layout(tokenizer, 128), with_lines=False).pieces
    assert len(pieces.ids) > 1 and pieces.ids.size(1) <= 128
    assert pieces.mask.flatten()[pieces.places].all()
    shares = np.bincount(pieces.nodes, pieces.weights, minlength=len(graph))
    assert shares == pytest.approx(np.ones(len(graph)))
    last = pieces.ids.flatten()[pieces.places[pieces.nodes == len(graph) - 1]]
    assert tokenizer.decode(last.tolist()) == "number attendance"


def test_narrowing_keeps_the_last_column_of_a_wide_schema(wide):
    assert build(FAMILIES, wide, "What was the attendance?").names[-1] == "stadium.attendance"


def test_a_typed_special_token_stays_text(pets, tokenizer):
    graph = build(["position"], pets, "owners named [SEP] or [CLS]")
    ((pieces, _),) = Layout(tokenizer, 384).windows(graph)
    ids = [piece for piece, _ in pieces]
    assert [ids.count(tokenizer.token_to_id(token)) for token in ("[CLS]", "[SEP]")] == [1, 2]
