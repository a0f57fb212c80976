"""Looks phrases up among a database's cells."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from text2sql.database.folding import SEPARATOR, fold_joined
from text2sql.database.postings import Entries, find, hashes, phrase_hashes, words_of
from text2sql.database.schema import Column


class Cell(NamedTuple):
    column: Column
    value: str  # as it is stored


@dataclass(frozen=True)
class Profile:
    """What a column holds, NULLs aside. Dates are ISO text on every engine."""

    samples: tuple[Any, ...] = ()
    categories: tuple[Any, ...] | None = None  # all the distinct values, if there are few
    low: float | None = None
    high: float | None = None


class CellArrays(NamedTuple):
    """Cells are numbered column by column."""

    text: NDArray[np.uint8]  # the UTF-8 of all the cells, each followed by one spare byte
    offsets: NDArray[np.int64]  # where each cell starts in `text`, and where the last one ends
    column_ends: NDArray[np.uint64]  # how many cells there are up to the end of each column
    whole: Entries
    words: Entries


class CellIndex:
    """The distinct text cells of a database, and a profile of each column. It never changes."""

    def __init__(self, profiles: dict[Column, Profile], arrays: CellArrays) -> None:
        self.profiles = profiles
        self.columns = list(profiles)  # in the order of the arrays
        self.arrays = arrays

    def __len__(self) -> int:
        return len(self.arrays.offsets) - 1

    def equal(self, phrases: Iterable[str]) -> dict[str, list[Cell]]:
        """The cells that fold as each phrase does. A phrase with no such cell is left out."""
        given = list(phrases)
        keys = fold_joined(given).split(SEPARATOR)
        found = {}
        for position, numbers in find(self.arrays.whole, hashes(keys)).items():
            key = keys[position]
            if not key:
                continue
            owners = self.arrays.column_ends.searchsorted(numbers, side="right").tolist()
            values = list(map(self._value, numbers.tolist()))
            folded = fold_joined(values).split(SEPARATOR)
            cells = dict.fromkeys(
                Cell(self.columns[owner], value)
                for owner, value, stored in zip(owners, values, folded, strict=True)
                if stored == key
            )
            if cells:
                found[given[position]] = list(cells)
        return found

    def containing(self, phrase: str, limit: int = 5) -> list[Cell]:
        """Cells that hold the phrase as whole words: the `limit` shortest of each column."""
        words = words_of(fold_joined([phrase]))
        wanted = phrase_hashes(words)
        postings = find(self.arrays.words, wanted)
        if not words or len(postings) < len(wanted):
            return []
        numbers = reduce(np.intersect1d, postings.values()).astype(np.int64)
        sizes = self.arrays.offsets[numbers + 1] - self.arrays.offsets[numbers]
        owners = self.arrays.column_ends.searchsorted(numbers.view(np.uint64), side="right")
        cells, start = [], 0
        while start < len(numbers):
            owner = owners[start]
            end = int(owners.searchsorted(owner, side="right"))
            shortest_first = numbers[start:end][sizes[start:end].argsort(kind="stable")]
            values = islice(self._holding(words, shortest_first), limit)
            cells += [Cell(self.columns[owner], value) for value in values]
            start = end
        return sorted(cells, key=lambda cell: len(cell.value))

    def profile(self, column: Column) -> Profile:
        return self.profiles.get(column) or Profile()

    def _holding(self, words: list[bytes], numbers: Iterable[int]) -> Iterator[str]:
        needle, seen = _spaced(words), set()
        for value in map(self._value, numbers):
            if value not in seen and needle in _spaced(words_of(fold_joined([value]))):
                seen.add(value)
                yield value

    def _value(self, number: int) -> str:
        text, offsets = self.arrays.text, self.arrays.offsets
        return str(text.data[offsets.item(number) : offsets.item(number + 1) - 1], "utf-8")


def _spaced(words: list[bytes]) -> bytes:
    return b" " + b" ".join(words) + b" "
