"""PostgreSQL, through psycopg."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import Any, ClassVar

from text2sql.database.engine import DEFAULT_SECONDS
from text2sql.database.results import QueryError
from text2sql.database.server import CONNECT_SECONDS, Server


class Postgres(Server):
    dialect = "postgres"
    driver = "postgresql+psycopg"
    quote_mark = '"'
    connect_options: ClassVar[dict[str, Any]] = {
        "connect_timeout": CONNECT_SECONDS,
        "client_encoding": "utf8",
        "application_name": "text2sql",
        # A server that vanishes in the middle of a query is noticed within half a minute.
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "keepalives_count": 3,
    }

    def compile(self, sql: str) -> None:
        with self.execute(sql, DEFAULT_SECONDS):
            pass  # declaring a cursor plans its query, and only fetching runs it

    def version(self) -> str:
        # The snapshot moves with every commit that wrote. Table statistics lag by seconds.
        return repr(self.run("SELECT pg_postmaster_start_time(), pg_current_snapshot()::text").rows)

    @contextmanager
    def execute(self, sql: str, seconds: float, enough: int | None = None) -> Iterator[Any]:
        if "\0" in sql:  # libpq would cut the query there
            raise QueryError("The query holds a NUL character. Remove it.")
        # The server declares a cursor for nothing but a single query that does not write.
        with self._session(seconds) as connection, connection.cursor(name="text2sql") as cursor:
            yield cursor.execute(sql)

    def _begin(self, connection: Any, seconds: float) -> None:
        connection.execute(
            "SET TRANSACTION READ ONLY;"
            f"SET LOCAL statement_timeout = {ceil(seconds * 1000)};"
            "SET LOCAL standard_conforming_strings = on;"  # a backslash in a literal is text
            "SET LOCAL cursor_tuple_fraction = 1",
            prepare=False,
        )
