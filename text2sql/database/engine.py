"""What each kind of database provides."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from text2sql.database.building import KeySpec, TableSpec
from text2sql.database.results import QueryError, QueryTimeout, Rows
from text2sql.database.schema import Column

DEFAULT_SECONDS = 10.0
BATCH_ROWS = 50_000


class Engine(ABC):
    """A bad query raises QueryError; a database that cannot be reached, a plain Text2SQLError."""

    dialect: str
    name: str
    location: str  # for messages, so never with a password
    identity: str  # tells this database from all others; no password either
    path: Path | None = None
    quote_mark = "`"

    @abstractmethod
    def execute(
        self, sql: str, seconds: float, enough: int | None = None
    ) -> AbstractContextManager[Any]:
        """A cursor over the rows of one read-only query, of which `enough` will be fetched."""

    @abstractmethod
    def compile(self, sql: str) -> None:
        """Have the database check a query without running it."""

    @abstractmethod
    def reflect(self) -> tuple[list[TableSpec], list[KeySpec]]: ...

    @abstractmethod
    def version(self) -> str:
        """A cheap mark that changes when the schema or the data does."""

    @abstractmethod
    def holds(self, column: Column, kind: str) -> str | None:
        """The condition for a cell to be a 'value', 'text' or 'number'; None if none can be."""

    def content(self) -> bytes:
        """Bytes that stand for the data in a fingerprint."""
        return (self.identity + self.version()).encode()

    def quote(self, name: str) -> str:
        mark = self.quote_mark
        return mark + name.replace(mark, mark * 2) + mark

    def run(self, sql: str, seconds: float = DEFAULT_SECONDS, max_rows: int | None = None) -> Rows:
        enough = None if max_rows is None else max_rows + 1
        with self.execute(sql, seconds, enough) as cursor:
            if cursor.description is None:
                raise QueryError("This is not a query. Only SELECT statements can run.")
            columns = [each[0] for each in cursor.description]
            rows = list(cursor.fetchall() if enough is None else cursor.fetchmany(enough))
        return Rows(columns, rows[:max_rows], truncated=len(rows) == enough)

    def values(
        self, column: Column, kind: str, deadline: float, select: str = "{}", limit: str = ""
    ) -> Iterator[list[Any]]:
        """Batches of a column's cells of one kind. In `select`, {} stands for the column."""
        if condition := self.holds(column, kind):
            what, table = select.format(self.quote(column.name)), self.quote(column.table.name)
            sql = f"SELECT {what} FROM {table} WHERE {condition} {limit}"
            with self.execute(sql, seconds_until(deadline)) as cursor:
                while rows := cursor.fetchmany(BATCH_ROWS):
                    yield [value for row in rows for value in row if value is not None]

    def scan(self, column: Column, deadline: float) -> Iterator[list[Any]]:
        """Batches that hold all the text of a long column, and its extreme numbers."""
        yield from self.values(column, "text", deadline)
        yield from self.values(column, "number", deadline, "min({0}), max({0})")


def seconds_until(deadline: float) -> float:
    if (seconds := deadline - time.monotonic()) <= 0:
        raise QueryTimeout("Reading the cells took too long.")
    return seconds
