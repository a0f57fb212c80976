"""Words that spell a value of a column."""

from collections.abc import Iterator

from text2sql.language.example import Example
from text2sql.relations.family import COLUMN, WORD, Edge, Label, relations

LABELS = [Label(name, WORD, COLUMN, local=True) for name in ("cell", "part", "number", "date")]


@relations.register("value_link", labels=LABELS, link=True)
def value_link(example: Example) -> Iterator[Edge]:
    found = example.database.cells.equal([word.text for word in example.words])
    for word in example.words:
        for cell in found.get(word.text, ()):
            yield word, cell.column, "cell"
