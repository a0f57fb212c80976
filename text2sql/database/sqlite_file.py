"""SQLite files, read without creating or changing any file.

Only SQLite itself ever opens the file: closing any other handle on it would release the locks
that this process holds there (sqlite.org/howtocorrupt.html, section 2.2).
"""

import json
import os
import sqlite3
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from stat import S_ISREG
from typing import Any, NamedTuple

from text2sql.database.engine import BATCH_ROWS, DEFAULT_SECONDS, seconds_until
from text2sql.database.pool import pool
from text2sql.database.results import QueryError
from text2sql.database.schema import Column
from text2sql.database.sqlite import SQLiteEngine, restrict
from text2sql.errors import Text2SQLError

LOCK_WAIT_SECONDS = 2.0
HASHED_BYTES = 64 << 20  # a larger file is known by its place, size and time
CLOCK_TICK_SECONDS = 0.02  # writes this close together may get the same file time


class _Stamp(NamedTuple):
    inode: int
    size: int
    modified_ns: int


class SQLiteFile(SQLiteEngine):
    path: Path

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name, self.location = path.stem, str(path)
        self.identity = os.path.realpath(path)

    def version(self) -> str:
        stamps = self._stamps()
        newest = max(stamp.modified_ns for stamp in stamps if stamp) / 1e9
        if abs(time.time() - newest) < CLOCK_TICK_SECONDS:
            time.sleep(CLOCK_TICK_SECONDS)  # so that any write after this one gets a later time
        return repr(stamps)

    def content(self) -> bytes:
        if sum(stamp.size for stamp in self._stamps() if stamp) > HASHED_BYTES:
            return super().content()
        with self.execute("SELECT 1 FROM sqlite_master", DEFAULT_SECONDS) as cursor:
            return cursor.connection.serialize()

    def scan(self, column: Column, deadline: float) -> Iterator[list[Any]]:
        """Read a page of rows as one JSON text: much faster, and writers get in between pages."""
        name, table = self.quote(column.name), self.quote(column.table.name)
        text, number = self.holds(column, "text"), self.holds(column, "number")

        def read(page: tuple[int, int]) -> tuple[Any, ...]:
            sql = f"""
                SELECT json_group_array({name} || '') FILTER (WHERE {text}),
                    min({name}) FILTER (WHERE {number}), max({name}) FILTER (WHERE {number})
                FROM {table} WHERE _rowid_ BETWEEN {page[0]} AND {page[1] - 1}
            """
            return self.run(sql, seconds_until(deadline)).rows[0]

        if not (starts := self._page_starts(table, deadline)):
            yield from super().scan(column, deadline)
            return
        with ThreadPoolExecutor(1) as reader:  # SQLite reads on while Python folds
            for texts, low, high in reader.map(read, pairwise([*starts, 2**63])):
                yield json.loads(texts)
                yield [] if low is None else [low, high]

    def _page_starts(self, table: str, deadline: float) -> list[int]:
        """The first row id of each page; none for a view or a table WITHOUT ROWID."""
        starts: list[int] = []
        try:
            rows = self.run(f"SELECT min(_rowid_) FROM {table}", seconds_until(deadline)).rows
        except QueryError:
            return starts
        while rows and isinstance(rows[0][0], int):
            starts.append(rows[0][0])
            later = f"SELECT _rowid_ FROM {table} WHERE _rowid_ >= {starts[-1]} ORDER BY 1"
            rows = self.run(f"{later} LIMIT 1 OFFSET {BATCH_ROWS}", seconds_until(deadline)).rows
        return starts

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        file, log = self._stamps()
        if log and Path(f"{self.identity}-shm").exists():
            # Never kept open, or its writer could not clear the log away when it closes.
            with closing(restrict(self._connect("readonly_shm=1"))) as connection:
                yield connection
            return
        if log and log.size:
            raise Text2SQLError(
                f"{self.location} is locked, or was copied with a -wal file but no -shm file. "
                "Close its writer, or open it once with sqlite3 to merge the log."
            )
        key = (self.identity, file)
        connection = pool.take(key) or self._connect_at_rest()
        try:
            yield connection
        finally:
            pool.put(key, connection)
        if isinstance(connection, _Unlocked) and _stamp(self.identity) != file:
            raise Text2SQLError(f"{self.location} changed while it was being read. Try again.")

    def _connect_at_rest(self) -> sqlite3.Connection:
        """Even a reader creates -wal and -shm files for a WAL database, unless it is immutable."""
        with closing(self._connect("nolock=1")) as probe:
            try:
                probe.execute("PRAGMA schema_version")
            except sqlite3.Error as error:
                # WAL needs locks. Any other fault shows again on the real connection.
                if error.sqlite_errorcode == sqlite3.SQLITE_CANTOPEN:
                    return restrict(self._connect("immutable=1", _Unlocked))
        return restrict(self._connect())

    def _connect(
        self, option: str = "", factory: type[sqlite3.Connection] = sqlite3.Connection
    ) -> sqlite3.Connection:
        uri = f"{Path(self.identity).as_uri()}?mode=ro&{option}"
        return sqlite3.connect(
            uri, timeout=LOCK_WAIT_SECONDS, factory=factory, uri=True, check_same_thread=False
        )

    def _stamps(self) -> tuple[_Stamp, _Stamp | None]:
        """The state of the file, and of its write-ahead log."""
        try:
            file = _stamp(self.identity)
        except OSError as error:
            raise Text2SQLError(f"{self.location} cannot be read: {error.strerror}.") from None
        if file is None:
            raise Text2SQLError(f"There is no database file at {self.location}. Check the path.")
        if not file.size:
            raise Text2SQLError(f"{self.location} is empty. Give a database that has tables.")
        return file, _stamp(f"{self.identity}-wal")


class _Unlocked(sqlite3.Connection):
    """A connection that takes no locks, so a writer may change the file beneath it."""


def _stamp(path: str) -> _Stamp | None:
    try:
        stat = os.stat(path)  # noqa: PTH116 (runs before every query, and Path is slower)
    except FileNotFoundError:
        return None
    return _Stamp(stat.st_ino, stat.st_size, stat.st_mtime_ns) if S_ISREG(stat.st_mode) else None
