"""Turns a span of a dialogue's words into the value that a column stores."""

from collections.abc import Sequence
from itertools import accumulate

from text2sql.database import Column, ColumnType, Database
from text2sql.language.column_values import Period
from text2sql.language.contents import contents_of
from text2sql.language.reading import Reading, Value
from text2sql.language.words import Span

__all__ = ["Literals", "Period", "Value"]


class Literals:
    """Spans are inclusive and index `example.words`."""

    def __init__(self, readings: Sequence[Reading], database: Database) -> None:
        starts = accumulate((len(reading.tokens) for reading in readings), initial=0)
        self._newest_first = list(zip(starts, readings, strict=False))[::-1]
        self._database = database
        self._spans: dict[Column | None, list[Span]] = {}

    def spans(self, column: Column | None) -> list[Span]:
        """Likely values for a column, best first; for None, likely counts."""
        if column not in self._spans:
            ranked = [
                (rank, (start + first, start + last))
                for start, reading in self._newest_first
                for rank, tier in enumerate(reading.spans(column))
                for first, last in tier
            ]
            ranked.sort(key=lambda each: each[0])
            self._spans[column] = list(dict.fromkeys(span for _, span in ranked))
        return self._spans[column]

    def value(self, first: int, last: int, column: Column | None) -> Value:
        """Any span gives a value: at worst, its text."""
        reading, span = self._locate(first, last)
        return reading.value(span, column)

    def text(self, first: int, last: int) -> str:
        """The span as typed, without quotation marks around it."""
        reading, span = self._locate(first, last)
        return reading.text(span)

    def truth(self, flag: bool, column: Column) -> str | int | bool:
        """How the column spells yes or no."""
        if column.type is ColumnType.BOOLEAN and self._database.dialect == "postgres":
            return flag
        contents = contents_of(self._database.cells, column)
        if (stored := contents.truth(flag)) is not None:
            return stored
        return int(flag) if contents.numeric else str(int(flag))

    def _locate(self, first: int, last: int) -> tuple[Reading, Span]:
        start, reading = next(each for each in self._newest_first if each[0] <= first)
        return reading, (first - start, min(max(first, last) - start, len(reading.tokens) - 1))
