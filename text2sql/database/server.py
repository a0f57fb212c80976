"""What PostgreSQL and MySQL share: URLs, pooled connections, errors and reflection."""

import os
import time
import warnings
import weakref
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any, ClassVar

import sqlalchemy
from sqlalchemy.engine.reflection import ObjectKind

from text2sql.database.building import ColumnSpec, KeySpec, TableSpec, column_type
from text2sql.database.engine import Engine
from text2sql.database.results import QueryError, QueryTimeout
from text2sql.database.schema import Column, ColumnType
from text2sql.errors import Text2SQLError

CONNECT_SECONDS = 5
REFLECT_SECONDS = 60
MAX_CONNECTIONS = 16

_HELD_BY = {
    "value": set(ColumnType) - {ColumnType.OTHER},
    "text": {ColumnType.TEXT},
    "number": {ColumnType.NUMBER},
}


class Server(Engine):
    """Every query has a read-only transaction of its own, which is always rolled back."""

    driver: ClassVar[str]  # as SQLAlchemy names it: "backend+module"
    connect_options: ClassVar[dict[str, Any]]  # a URL's own options come first

    def __init__(self, source: str) -> None:
        url = _parse(source).set(drivername=self.driver)
        self._url = url
        self._driver_error = import_module(url.get_driver_name()).Error
        self._pools: dict[int, sqlalchemy.Engine] = {}
        public = sqlalchemy.URL.create(
            url.get_backend_name(), url.username, None, url.host, url.port, url.database
        )
        self.name, self.location = str(url.database), str(public)
        options = sorted(item for item in url.query.items() if "pass" not in item[0])
        self.identity = f"{public} {options}"

    def reflect(self) -> tuple[list[TableSpec], list[KeySpec]]:
        with self._connect() as connection, warnings.catch_warnings():
            # SQLAlchemy warns of each type that it does not know. Those become ColumnType.OTHER.
            warnings.filterwarnings("ignore", "Did not recognize type")
            try:
                # This also clears the limits that the connection's last query had.
                self._begin(connection.connection.driver_connection, REFLECT_SECONDS)
                return _reflect(sqlalchemy.inspect(connection))
            except (sqlalchemy.exc.DBAPIError, self._driver_error) as error:
                raise self._unreachable(getattr(error, "orig", error)) from None

    def holds(self, column: Column, kind: str) -> str | None:
        return f"{self.quote(column.name)} IS NOT NULL" if column.type in _HELD_BY[kind] else None

    @abstractmethod
    def _begin(self, connection: Any, seconds: float) -> None:
        """Start a read-only transaction whose statements have this time limit."""

    @contextmanager
    def _session(self, seconds: float) -> Iterator[Any]:
        """The driver's own connection, inside such a transaction."""
        with self._connect() as connection:
            pooled = connection.connection
            deadline = time.monotonic() + seconds
            try:
                self._begin(pooled.driver_connection, seconds)
                yield pooled.driver_connection
            except (self._driver_error, UnicodeError) as error:
                dialect: Any = connection.dialect
                lost = dialect.is_disconnect(error, pooled.dbapi_connection, None)
                if lost:
                    connection.invalidate()
                if time.monotonic() < deadline:
                    failed = QueryError(f"The query failed: {self._reason(error)}")
                    raise (self._unreachable(error) if lost else failed) from None
            # Checked after a success too: MySQL ends some interrupted queries without an error.
            if time.monotonic() >= deadline:
                raise QueryTimeout.after(seconds)

    def _connect(self) -> sqlalchemy.Connection:
        try:
            return self._pool().connect()
        except sqlalchemy.exc.DBAPIError as error:
            raise self._unreachable(error.orig) from None
        except (TypeError, ValueError, OSError) as error:  # a bad option in the URL
            raise self._unreachable(error) from None

    def _pool(self) -> sqlalchemy.Engine:
        """One pool for each process, since a forked child must not share its parent's sockets."""
        process = os.getpid()
        if process not in self._pools:
            given = self._url.query
            pool = sqlalchemy.create_engine(
                self._url,
                connect_args={k: v for k, v in self.connect_options.items() if k not in given},
                pool_pre_ping=True,
                pool_size=MAX_CONNECTIONS,
                max_overflow=0,
                pool_timeout=None,
            )
            weakref.finalize(self, lambda: pool.dispose(close=os.getpid() == process))
            self._pools.setdefault(process, pool)
        return self._pools[process]

    def _unreachable(self, error: BaseException | None) -> Text2SQLError:
        return Text2SQLError(
            f"Cannot read {self.location}: {self._reason(error).rstrip('.')}. "
            "Check the URL, and that the server is running."
        )

    def _reason(self, error: BaseException | None) -> str:
        message = str(error.args[-1]) if error and error.args else ""
        return message.partition("\n")[0] or type(error).__name__


def _parse(source: str) -> sqlalchemy.URL:
    """No error repeats the URL, since it may hold a password."""
    try:
        url = sqlalchemy.make_url(source)
    except sqlalchemy.exc.ArgumentError, ValueError:
        url = None
    # After an unescaped @, the rest of a password would be taken for the host.
    if url is None or not url.database or source.count("@") > 1:
        raise Text2SQLError(
            "The database URL is not valid. Write it as scheme://user:password@host:port/database, "
            "with %40 for an @ in the user or password."
        )
    return url


def _reflect(inspector: sqlalchemy.Inspector) -> tuple[list[TableSpec], list[KeySpec]]:
    views = set(inspector.get_view_names())
    primary = inspector.get_multi_pk_constraint()
    tables = []
    for table, columns in sorted(inspector.get_multi_columns(kind=ObjectKind.ANY).items()):
        key = primary[table]["constrained_columns"] if table in primary else []
        specs = [ColumnSpec(c["name"], _kind(c["type"]), c["name"] in key) for c in columns]
        tables.append(TableSpec(table[1], specs, view=table[1] in views))
    keys = [
        KeySpec(table, key["constrained_columns"], key["referred_table"], key["referred_columns"])
        for (_, table), declared in sorted(inspector.get_multi_foreign_keys().items())
        for key in declared
        if key["referred_schema"] is None
    ]
    return tables, keys


def _kind(reflected: Any) -> ColumnType:
    reflected = getattr(reflected, "data_type", reflected)  # a PostgreSQL domain's base type
    width = getattr(reflected, "display_width", None)  # MySQL's BOOLEAN is TINYINT(1)
    name = type(reflected).__name__
    if name == "BIT":  # the drivers return bytes or text for it
        return ColumnType.OTHER
    return column_type(f"{name}({width})") or ColumnType.OTHER
