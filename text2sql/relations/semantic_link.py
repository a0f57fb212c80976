"""Words that mean what a table or column is called, across languages and synonyms."""

from collections.abc import Iterator

from text2sql.language.example import Example
from text2sql.relations.family import COLUMN, TABLE, WORD, Edge, Label, relations

LABELS = [Label(name, WORD, TABLE | COLUMN, local=True) for name in ("close", "related")]


@relations.register("semantic_link", labels=LABELS, link=True, needs=("embedder",))
def semantic_link(example: Example) -> Iterator[Edge]:
    assert example.embedder
    items = (*example.schema.tables, *example.schema.columns)
    names = example.embedder([item.label for item in items])
    scores = example.embedder([word.text for word in example.words]) @ names.T
    for word, item in zip(*(scores > 0.4).nonzero(), strict=True):
        yield example.words[word], items[item], "close" if scores[word, item] > 0.6 else "related"
