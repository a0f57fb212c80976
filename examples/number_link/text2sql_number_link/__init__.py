"""Install with `pip install examples/number_link`, then: text2sql train encoder=rat_numbers"""

from collections.abc import Iterator

from text2sql.database import ColumnType
from text2sql.relations import COLUMN, WORD, Edge, Example, relations


@relations.register("number_link", source=WORD, target=COLUMN, link=True)
def number_link(example: Example) -> Iterator[Edge]:
    """Link each number in the question to every numeric column."""
    numbers = [word for word in example.words if word.text.isdecimal()]
    yield numbers, [column for column in example.schema.columns if column.type is ColumnType.NUMBER]
