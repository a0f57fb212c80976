"""Words that spell a value that a column holds, or could hold."""

from collections.abc import Iterator, Sequence

from text2sql.database import CellIndex, Column, Schema
from text2sql.language.caching import cached_per_owner
from text2sql.language.column_values import number_for
from text2sql.language.contents import Contents, contents_of
from text2sql.language.example import Example
from text2sql.language.reading import Reading
from text2sql.relations.family import COLUMN, WORD, Edge, Label, relations

LABELS = [
    Label("cell", WORD, COLUMN, local=True),  # the word is in a span that is a whole cell
    Label("nested", WORD, COLUMN, local=True),  # the same, inside a longer cell or a date
    Label("date", WORD, COLUMN, local=True),  # a year or date, and a column of years or dates
    Label("number", WORD, COLUMN, local=True),  # a number within the column's range
    Label("part", WORD, COLUMN, local=True),  # a word of some cell
]

_SMALL = 100  # a smaller number is among the ids or the cells of a column by chance

Link = tuple[int, int, Column, str]  # first and last word, column, label


@relations.register("value_link", labels=LABELS, link=True)
def value_link(example: Example) -> Iterator[Edge]:
    for reading, (_, words) in zip(example.readings, example.turns(), strict=True):
        links = [*_cells(reading)]
        if reading.numbers or reading.dates:
            links += _quantities(reading, _measured(example.database.cells, example.schema))
        for first, last, column, label in links:
            yield from ((word, column, label) for word in words[first : last + 1])
        for column, positions in reading.parts_of_cells.items():
            yield from ((words[at], column, "part") for at in positions)


def _cells(reading: Reading) -> Iterator[Link]:
    spans = {(match.first, match.last) for match in reading.whole_cells}
    outers = spans | {(named.first, named.last) for named in reading.dates}
    nested = {
        inner
        for inner in spans
        if any(outer != inner and outer[0] <= inner[0] and inner[1] <= outer[1] for outer in outers)
    }
    small = {(each.first, each.last) for each in reading.numbers if each.amount < _SMALL}
    for first, last, column, _, _ in reading.whole_cells:
        if (first, last) not in small:
            yield first, last, column, "nested" if (first, last) in nested else "cell"


def _quantities(reading: Reading, columns: Sequence[Contents]) -> Iterator[Link]:
    for named in (*reading.dates, *reading.years):
        for contents in columns:
            if contents.temporal:
                yield named.first, named.last, contents.column, "date"
    for number in reading.numbers:
        converts = number.scaled or number.percent or number.short_year or number.unit
        amount = float(number.amount)
        for contents in columns:
            if contents.range and not (amount < _SMALL and contents.column.label.endswith(" id")):
                low, high = contents.range
                if low <= (number_for(contents, number) if converts else amount) <= high:
                    yield number.first, number.last, contents.column, "number"


@cached_per_owner(maxsize=1)
def _measured(cells: CellIndex, schema: Schema) -> list[Contents]:
    every = (contents_of(cells, column) for column in schema.columns)
    return [contents for contents in every if contents.temporal or contents.range]
