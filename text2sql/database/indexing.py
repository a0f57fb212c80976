"""Reads a database's columns into a CellIndex."""

import logging
import time
from array import array
from collections.abc import Collection, Iterator
from decimal import Decimal
from itertools import chain, islice
from typing import Any

import numpy as np

from text2sql.database.cells import CellArrays, CellIndex, Profile
from text2sql.database.engine import Engine
from text2sql.database.folding import fold_joined
from text2sql.database.postings import whole_entries, word_entries
from text2sql.database.results import QueryError, QueryTimeout
from text2sql.database.schema import Column, Schema

logger = logging.getLogger(__name__)

SAMPLES = 5
MAX_CATEGORIES = 30
MAX_CELL_LENGTH = 1_000  # characters; a longer cell is a document, which no question quotes
MAX_WORD_CELLS = 500_000  # a column's later cells are found by `equal` alone
HEAD_ROWS = 5_000
TABLE_SECONDS = 600.0
VIEW_SECONDS = 3.0  # a view can be any query, and its cells are mostly in tables too


def build_index(engine: Engine, schema: Schema, views: Collection[str] = ()) -> CellIndex:
    builder = _ArrayBuilder()
    profiles = {}
    for table, columns in schema.columns_of.items():
        deadline = time.monotonic() + (VIEW_SECONDS if table.name in views else TABLE_SECONDS)
        unread, reason = [], ""
        for column in columns:
            try:
                profiles[column] = _read(engine, column, deadline, builder)
            except QueryError as error:
                # The database's own message could quote a cell.
                reason = "too slow" if isinstance(error, QueryTimeout) else "the query failed"
                unread.append(column.name)
                profiles[column] = Profile()
            if builder.end_column() > MAX_WORD_CELLS:
                logger.warning(
                    "%s.%s is large: past its first %d values, only whole values are matched.",
                    *(table.name, column.name, MAX_WORD_CELLS),
                )
        if unread and not table.name.startswith("sqlite_"):
            logger.warning(
                "Values of %s (%s) in %s may not be matched: %s.",
                *(table.name, ", ".join(unread), engine.location, reason),
            )
    return CellIndex(profiles, builder.finish())


def _read(engine: Engine, column: Column, deadline: float, builder: _ArrayBuilder) -> Profile:
    """Add the column's text cells to the builder, and return its profile."""
    first: dict[Any, None] = {}
    bounds: list[float] = []
    complete = True
    for batch in _batches(engine, column, deadline):
        values = list(dict.fromkeys(batch))
        texts = values
        if set(map(type, values)) != {str}:
            texts = [value for value in values if isinstance(value, str)]
            values = list(map(_plain, values))
            numbers = [value for value in values if type(value) in (int, float) and value == value]
            bounds += [min(numbers), max(numbers)] if numbers else []
        if max(map(len, texts), default=0) > MAX_CELL_LENGTH:
            complete = False
            texts = [text for text in texts if len(text) <= MAX_CELL_LENGTH]
            values = [value for value in values if len(str(value)) <= MAX_CELL_LENGTH]
        builder.add(texts)
        if len(first) <= MAX_CATEGORIES:
            first.update(dict.fromkeys(values[: MAX_CATEGORIES + 1]))
    return Profile(
        samples=tuple(islice(first, SAMPLES)),
        categories=tuple(first) if complete and len(first) <= MAX_CATEGORIES else None,
        low=min(bounds, default=None),
        high=max(bounds, default=None),
    )


def _batches(engine: Engine, column: Column, deadline: float) -> Iterator[list[Any]]:
    """Batches that hold all the column's text, its extreme numbers, and all its values if few."""
    batches = engine.values(column, "value", deadline, limit=f"LIMIT {HEAD_ROWS}")
    head = list(chain.from_iterable(batches))
    yield head
    if len(head) < HEAD_ROWS:
        return
    # DISTINCT saves time on repetitive columns. On the others it is slower than reading each row.
    if len(set(head)) < HEAD_ROWS // 10:
        yield from engine.values(column, "value", deadline, "DISTINCT {}")
    else:
        yield from engine.scan(column, deadline)


def _plain(value: Any) -> Any:
    """A server's value as SQLite would hold it."""
    if isinstance(value, (str, int, float)):
        return value
    if isinstance(value, Decimal):
        return int(value) if value.as_tuple().exponent == 0 else float(value)
    return str(value)


class _ArrayBuilder:
    """Grows its buffers in place, so that memory peaks near the size of the finished index."""

    def __init__(self) -> None:
        self._text = bytearray()
        self._offsets = array("q", [0])
        self._column_ends = [0]
        self._whole = bytearray()
        self._words = bytearray()
        self._seen: set[str] = set()

    def add(self, texts: list[str]) -> None:
        first = len(self._offsets) - 1
        by_word = first - self._column_ends[-1] < MAX_WORD_CELLS
        # Past that size a value may be stored once per batch. Look-ups drop the repeats.
        if by_word:
            texts = [text for text in texts if text not in self._seen]
            self._seen.update(texts)
        if not texts:
            return
        joined = "\0".join(texts) + "\0"
        encoded = texts if joined.isascii() else map(str.encode, texts)
        sizes = np.fromiter(map(len, encoded), np.int64, len(texts)) + 1
        self._offsets.frombytes((sizes.cumsum() + len(self._text)).tobytes())
        self._text += joined.encode()
        folded = fold_joined(texts)
        self._whole += whole_entries(folded, first).tobytes()
        if by_word:
            self._words += word_entries(folded, first).tobytes()

    def end_column(self) -> int:
        """Return how many cells the column has."""
        self._seen.clear()
        self._column_ends.append(len(self._offsets) - 1)
        return self._column_ends[-1] - self._column_ends[-2]

    def finish(self) -> CellArrays:
        whole, words = (np.frombuffer(each, np.uint64) for each in (self._whole, self._words))
        whole.sort()
        words.sort()
        text = np.frombuffer(self._text, np.uint8)
        offsets = np.frombuffer(self._offsets, np.int64)
        return CellArrays(text, offsets, np.array(self._column_ends[1:], np.uint64), whole, words)
