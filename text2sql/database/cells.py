"""The index of a database's cells."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from text2sql.database.folding import HAN, fold
from text2sql.database.schema import Column


class Cell(NamedTuple):
    column: Column
    value: str


@dataclass(frozen=True)
class Profile:
    samples: tuple[Any, ...] = ()
    categories: tuple[Any, ...] | None = ()
    low: float | None = None
    high: float | None = None


class CellIndex:
    def __init__(self, values: dict[Column, list[Any]]) -> None:
        self._cells: dict[str, list[Cell]] = {}
        self._profiles = {}
        for column, distinct in values.items():
            numbers = [each for each in distinct if isinstance(each, int | float)]
            self._profiles[column] = Profile(
                tuple(distinct[:5]),
                tuple(distinct) if len(distinct) <= 30 else None,
                min(numbers, default=None),
                max(numbers, default=None),
            )
            for each in distinct:
                if isinstance(each, str) and (key := fold(each)):
                    self._cells.setdefault(key, []).append(Cell(column, each))

    def equal(self, phrases: Iterable[str]) -> dict[str, list[Cell]]:
        return {each: list(found) for each in phrases if (found := self._cells.get(fold(each)))}

    def containing(self, phrase: str, limit: int = 5) -> list[Cell]:
        needle = fold(phrase) if HAN.search(phrase) else f" {fold(phrase)} "
        found: dict[Column, list[Cell]] = {}
        for key in sorted((key for key in self._cells if needle in f" {key} "), key=len):
            for cell in self._cells[key]:
                found.setdefault(cell.column, []).append(cell)
        return [cell for cells in found.values() for cell in cells[:limit]]

    def profile(self, column: Column) -> Profile:
        return self._profiles.get(column, Profile())
