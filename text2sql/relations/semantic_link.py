"""Words that mean what a table or column is called, across languages and synonyms."""

from collections.abc import Iterator

from text2sql.errors import Text2SQLError
from text2sql.language.example import Example
from text2sql.language.similarity import neighbours
from text2sql.relations.family import COLUMN, TABLE, WORD, Edge, Label, relations

LABELS = [
    Label("close", WORD, TABLE | COLUMN, local=True),  # each word of the name has a counterpart
    Label(
        "related", WORD, TABLE | COLUMN, local=True
    ),  # some have, or the name is a span's nearest
]


@relations.register("semantic_link", labels=LABELS, link=True, needs=("embedder",))
def semantic_link(example: Example) -> Iterator[Edge]:
    if example.embedder is None:
        raise Text2SQLError("The relation 'semantic_link' needs an Example with an embedder.")
    for question, words in example.turns():
        for at, item, close, _ in neighbours(example.schema, example.embedder, question):
            yield words[at], item, "close" if close else "related"
