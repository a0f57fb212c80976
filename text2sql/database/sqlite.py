"""SQLite files, read without creating or changing any file.

Only SQLite itself ever opens the file: closing any other handle on it would release the locks
that this process holds there (sqlite.org/howtocorrupt.html, section 2.2).
"""

import os
import sqlite3
import time
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from text2sql.database.building import KeySpec, TableSpec
from text2sql.database.engine import DEFAULT_SECONDS, Engine
from text2sql.database.pool import pool
from text2sql.database.results import QueryError, QueryTimeout
from text2sql.database.schema import Column, Schema
from text2sql.database.sqlite_reflection import reflect_sqlite
from text2sql.errors import Text2SQLError

LOCK_WAIT_SECONDS = 2.0
HASHED_BYTES = 64 << 20  # a larger file is known by its place, size and time
CLOCK_TICK_SECONDS = 0.02  # writes this close together may get the same file time

_READING = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
}
_READING_PRAGMAS = {"table_list", "table_xinfo", "foreign_key_list", "data_version", "page_count"}
_STORAGE = {"value": "'text', 'integer', 'real'", "text": "'text'", "number": "'integer', 'real'"}
_FILE_FAULTS = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Try again when it has finished writing",
    sqlite3.SQLITE_NOTADB: "is not a SQLite database, or is encrypted. Check the path",
    sqlite3.SQLITE_CORRUPT: "is damaged. Restore it from a backup",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check its permissions",
    sqlite3.SQLITE_READONLY: "holds an unfinished write. Open it once with sqlite3 to recover it",
}


class _Stamp(NamedTuple):
    inode: int
    size: int
    modified_ns: int


class SQLiteEngine(Engine):
    """Runs queries on the connections that a subclass provides."""

    dialect = "sqlite"

    @contextmanager
    def execute(
        self, sql: str, seconds: float, enough: int | None = None
    ) -> Iterator[sqlite3.Cursor]:
        deadline = time.monotonic() + seconds
        try:
            with self._connection() as connection, closing(connection.cursor()) as cursor:
                connection.set_progress_handler(lambda: time.monotonic() > deadline, 20_000)
                yield cursor.execute(sql)
        except (sqlite3.Error, UnicodeError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _FILE_FAULTS:
                raise Text2SQLError(f"{self.location} {_FILE_FAULTS[code]}.") from None
            if code == sqlite3.SQLITE_AUTH:
                raise QueryError("The database is read-only. Only queries can run.") from None
            if code != sqlite3.SQLITE_INTERRUPT:
                raise QueryError(f"The query failed: {error}") from None
            if time.monotonic() > deadline:
                raise QueryTimeout.after(seconds) from None
            raise KeyboardInterrupt from None  # sqlite3 swallows a Ctrl-C in the progress handler

    def compile(self, sql: str) -> None:
        self.run(f"EXPLAIN QUERY PLAN {sql}", max_rows=0)

    def reflect(self) -> tuple[list[TableSpec], list[KeySpec]]:
        return reflect_sqlite(self)

    def holds(self, column: Column, kind: str) -> str | None:
        # Any column may hold any kind of value, whatever its declared type.
        return f"typeof({self.quote(column.name)}) IN ({_STORAGE[kind]})"

    @abstractmethod
    def _connection(self) -> AbstractContextManager[sqlite3.Connection]: ...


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

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        file, log = self._stamps()
        if log and Path(f"{self.identity}-shm").exists():
            # Never kept open, or its writer could not clear the log away when it closes.
            with closing(_restrict(self._connect("readonly_shm=1"))) as connection:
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
                    return _restrict(self._connect("immutable=1", _Unlocked))
        return _restrict(self._connect())

    def _connect(
        self, option: str = "", factory: type[sqlite3.Connection] = sqlite3.Connection
    ) -> sqlite3.Connection:
        uri = f"{Path(self.identity).as_uri()}?mode=ro&{option}"
        return sqlite3.connect(
            uri, LOCK_WAIT_SECONDS, factory=factory, uri=True, check_same_thread=False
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


class EmptyTables(SQLiteEngine):
    """A schema's tables in memory, without rows: enough to compile queries against."""

    def __init__(self, schema: Schema) -> None:
        self.name = self.location = self.identity = schema.name
        self._schema = schema

    def version(self) -> str:
        return ""

    def holds(self, column: Column, kind: str) -> None:
        return None

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        connection = pool.take(self._schema) or self._create()
        try:
            yield connection
        finally:
            pool.put(self._schema, connection)

    def _create(self) -> sqlite3.Connection:
        connection = sqlite3.connect(":memory:", check_same_thread=False)
        connection.execute("PRAGMA writable_schema = ON")  # some schemas list sqlite_sequence
        for table, columns in self._schema.columns_of.items():
            names = {column.name.lower(): self.quote(column.name) for column in columns}
            listed = ", ".join(names.values()) or "rowid"
            connection.execute(f"CREATE TABLE {self.quote(table.name)} ({listed})")
        connection.execute("PRAGMA writable_schema = OFF")
        return _restrict(connection)


class _Unlocked(sqlite3.Connection):
    """A connection that takes no locks, so a writer may change the file beneath it."""


def _stamp(path: str) -> _Stamp | None:
    try:
        stat = os.stat(path)  # noqa: PTH116 (runs before every query, and Path is slower)
    except FileNotFoundError:
        return None
    return _Stamp(stat.st_ino, stat.st_size, stat.st_mtime_ns) if S_ISREG(stat.st_mode) else None


def _restrict(connection: sqlite3.Connection) -> sqlite3.Connection:
    connection.isolation_level = None
    connection.text_factory = lambda raw: raw.decode("utf-8", "replace")
    connection.set_authorizer(_authorize)
    return connection


def _authorize(action: int, subject: str | None, *_: str | None) -> int:
    """A read-only connection would still ATTACH, VACUUM INTO and make temporary tables."""
    allowed = (
        action in _READING
        or (action == sqlite3.SQLITE_PRAGMA and subject in _READING_PRAGMAS)
        # Opening a virtual table asks for this. SQLite refuses a real update of that table.
        or (action == sqlite3.SQLITE_UPDATE and subject == "sqlite_master")
    )
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY
