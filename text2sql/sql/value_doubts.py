"""Doubts about a query's values, from the question and from what the database holds.

A value that no cell holds is no doubt by itself: the right answer may be that there is none.
"""

from collections.abc import Iterator

from text2sql.database import CellIndex, Column
from text2sql.language.contents import Contents, contents_of
from text2sql.language.example import Example
from text2sql.language.names import name_index
from text2sql.language.words import Word
from text2sql.sql.grammar import GRAMMAR, NUMBERS, Tree
from text2sql.sql.literals import places

SURE_YEARS = {year for year in range(1700, 2100) if year % 100}  # 2000 may well be an amount
FAR_ABOVE = 5  # times a column's highest value


def value_doubts(tree: Tree, example: Example) -> Iterator[str]:
    cells = example.database.cells
    for node, column, is_pattern, _ in places(tree):
        if column is None or is_pattern or not (contents := contents_of(cells, column)).values:
            continue
        if isinstance(node.literal, str):
            yield from _of_text(node.literal, contents, cells)
        elif isinstance(node.literal, int | float):
            yield from _of_number(node.literal, contents, cells)
    for node in tree.walk():
        if node.rule in ("sum", "avg") and node.children[-1].rule in GRAMMAR["reference"]:
            contents = contents_of(cells, node.children[-1].column[0])
            if _holds_words(contents):
                yield f"{_named(contents.column)} holds text, which cannot be added up"
    yield from _of_units(tree, example)
    yield from _unused(tree, example)


def _of_text(value: str, contents: Contents, cells: CellIndex) -> Iterator[str]:
    column, holders = contents.column, _holders(value, cells)
    if column in holders:
        return
    if contents.numeric:
        yield f"{_named(column)} holds numbers, not '{value}'"
    # Among namesakes, such as two tables' cities, the value says nothing of which is meant.
    elif _holds_words(contents) and holders and all(h.label != column.label for h in holders):
        yield f"'{value}' is in {_named(holders[0])}, not in {_named(column)}"


def _of_number(value: float, contents: Contents, cells: CellIndex) -> Iterator[str]:
    name = _named(contents.column)
    if _holds_words(contents) and contents.column not in _holders(str(value), cells):
        yield f"{name} holds text, not {value}"
    elif contents.years and not 1000 <= value < 10000:
        yield f"{name} holds years, not {value}"
    elif contents.range and value in SURE_YEARS and value > FAR_ABOVE * contents.range[1]:
        yield f"{name} holds nothing near {value}"


def _of_units(tree: Tree, example: Example) -> Iterator[str]:
    """A number in megabytes against milliseconds, in a table that has a column of bytes."""
    reading, cells = example.readings[-1], example.database.cells
    words = example.words[len(example.words) - len(reading.tokens) :]
    typed = {words[n.first].index: n.unit.dimension for n in reading.numbers if n.unit}

    def dimension_of(column: Column) -> str | None:
        unit = contents_of(cells, column).unit
        return unit.dimension if unit else None

    for node, column, _, _ in places(tree):
        wanted = typed.get(node.target.index) if node.target else None
        if column and wanted and dimension_of(column) not in (None, wanted):
            for other in example.schema.columns_of[column.table]:
                if dimension_of(other) == wanted:
                    yield f"the unit fits {_named(other)}, not {_named(column)}"
                    break


def _unused(tree: Tree, example: Example) -> Iterator[str]:
    """Quotations, numbers and dates of the last question that are neither a value nor a name."""
    values = [place.node for place in places(tree)]
    if any(node.rule == "unknown" for node in values):  # parsed from text, so it points at no word
        return
    question, words = [*example.turns()][-1]
    names = name_index(example.schema, example.synonyms).matches(question)
    used = {words[each.word].folded for each in names}
    for node in values:
        if isinstance(first := node.target, Word) and isinstance(
            last := node.children[0].target, Word
        ):
            used.update(word.folded for word in example.words[first.index : last.index + 1])
    reading = example.readings[-1]
    is_first = len(example.questions) == 1  # a follow-up may echo a count: "those 6 people"
    numbers = [each for each in reading.numbers if is_first and each.amount not in NUMBERS.values()]
    spans = [(each.first, each.last) for each in numbers]
    spans += [(each.first, each.last) for each in reading.dates]
    for start, end in (*reading.quoted, *spans):
        if used.isdisjoint(word.folded for word in words[start : end + 1]):
            yield f"it does not use '{reading.text((start, end))}'"


def _holds_words(contents: Contents) -> bool:
    return bool(contents.values) and not (contents.numeric or contents.digits or contents.temporal)


def _holders(value: str, cells: CellIndex) -> list[Column]:
    return [cell.column for cell in cells.equal([value]).get(value, ())]


def _named(column: Column) -> str:
    return f"{column.table.name}.{column.name}"
