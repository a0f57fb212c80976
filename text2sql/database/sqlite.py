"""Read-only, time-limited queries on SQLite."""

import sqlite3
import time
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager

from text2sql.database.building import KeySpec, TableSpec
from text2sql.database.engine import Engine
from text2sql.database.pool import pool
from text2sql.database.results import QueryError, QueryTimeout
from text2sql.database.schema import Column, Schema
from text2sql.database.sqlite_reflection import reflect_sqlite
from text2sql.errors import Text2SQLError

_READING = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
}
_READING_PRAGMAS = {"table_list", "table_xinfo", "foreign_key_list", "data_version", "page_count"}
# Any column may hold any kind of value. Numbers sort before text, and text before blobs, which
# is quicker to test than typeof().
_STORAGE = {"value": "{0} < x''", "text": "{0} >= '' AND {0} < x''", "number": "{0} < ''"}
_FILE_FAULTS = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Try again when it has finished writing",
    sqlite3.SQLITE_NOTADB: "is not a SQLite database, or is encrypted. Check the path",
    sqlite3.SQLITE_CORRUPT: "is damaged. Restore it from a backup",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check its permissions",
    sqlite3.SQLITE_READONLY: "holds an unfinished write. Open it once with sqlite3 to recover it",
}


class SQLiteEngine(Engine):
    """Runs queries on the connections that a subclass provides."""

    dialect = "sqlite"

    @contextmanager
    def execute(
        self, sql: str, seconds: float, enough: int | None = None
    ) -> Iterator[sqlite3.Cursor]:
        deadline = time.monotonic() + seconds
        # Each look at the clock waits for Python's global lock, so a long limit looks less often.
        steps = int(10_000 * min(1 + seconds, 500))
        try:
            with self._connection() as connection, closing(connection.cursor()) as cursor:
                connection.set_progress_handler(lambda: time.monotonic() > deadline, steps)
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
        # VACUUM compiles, and is refused only when it runs. Unlike a query, it yields no rows.
        if all(step[1] != "ResultRow" for step in self.run(f"EXPLAIN {sql}").rows):
            raise QueryError("This is not a query.")

    def reflect(self) -> tuple[list[TableSpec], list[KeySpec]]:
        return reflect_sqlite(self)

    def holds(self, column: Column, kind: str) -> str | None:
        # The plus sign stops SQLite from converting either side to the column's declared type.
        return _STORAGE[kind].format(f"+{self.quote(column.name)} COLLATE BINARY")

    @abstractmethod
    def _connection(self) -> AbstractContextManager[sqlite3.Connection]: ...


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
        return restrict(connection)


def restrict(connection: sqlite3.Connection) -> sqlite3.Connection:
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
