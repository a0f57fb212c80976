"""Words that spell the name of a table or column."""

from collections.abc import Iterator

from text2sql.language.example import Example
from text2sql.relations.family import COLUMN, TABLE, WORD, Edge, Label, relations

LABELS = [
    *(Label(name, WORD, TABLE | COLUMN, local=True) for name in ("exact", "partial")),
    Label("none", WORD, TABLE | COLUMN, local=True, default=True),
]


@relations.register("name_link", labels=LABELS, link=True)
def name_link(example: Example) -> Iterator[Edge]:
    for word in example.words:
        for item in (*example.schema.tables, *example.schema.columns):
            if word.text.lower() in item.label.split():
                yield word, item, "exact" if word.text.lower() == item.label else "partial"
