"""A database as the parser sees it: a schema, an index of its cells, and read-only queries."""

import os
import threading
import time
from hashlib import sha256
from pathlib import Path
from typing import Any

from text2sql.database.building import KeySpec, TableSpec, build_schema
from text2sql.database.cells import CellIndex
from text2sql.database.engine import DEFAULT_SECONDS, Engine
from text2sql.database.index_cache import discard_index, load_index, save_index
from text2sql.database.indexing import build_index
from text2sql.database.key_inference import with_inferred_keys
from text2sql.database.results import QueryError, Rows
from text2sql.database.schema import Schema
from text2sql.database.sources import engine_for
from text2sql.database.sqlite import EmptyTables
from text2sql.errors import Text2SQLError

SLOW_INDEX_SECONDS = 1.0  # an index that takes longer is cached on disk, and rebuilt sparingly
REBUILD_PAUSE = 10  # in multiples of the time that the last rebuild took
MAX_QUERY_SECONDS = 86_400.0


class Database:
    """Safe to share between threads, and to use after a fork."""

    schema: Schema

    def __init__(self, engine: Engine, schema: Schema | None = None) -> None:
        self._engine = engine
        self._locks: dict[int, threading.RLock] = {}
        self._reflects = schema is None
        self._reflected: tuple[list[TableSpec], list[KeySpec]] = ([], [])
        self._views: set[str] = set()
        self._version: str | None = None
        self._cells: CellIndex | None = None
        self._fingerprint: str | None = None
        self._indexed = False
        self._keep_cells_until = 0.0
        if schema is None:
            self.refresh()
        else:
            self.schema = schema
        self.name = self.schema.name
        self.dialect = engine.dialect
        self.path = engine.path

    @classmethod
    def open(cls, source: str | Path, schema: Schema | None = None) -> Database:
        """Open a SQLite path or a URL. Given a `schema`, nothing is read until it is needed."""
        return cls(engine_for(source), schema)

    @classmethod
    def schema_only(cls, schema: Schema) -> Database:
        """A database without data: it has no cells, and can check queries but not run them."""
        return cls(EmptyTables(schema), schema)

    def run(self, sql: str, seconds: float = DEFAULT_SECONDS, max_rows: int | None = 1000) -> Rows:
        """Run one query, interrupting it after `seconds` and cutting it at `max_rows`."""
        if isinstance(self._engine, EmptyTables):
            raise QueryError(f"The database '{self.name}' has a schema but no file to query.")
        if not seconds > 0 or (max_rows is not None and not 0 <= max_rows < 2**31 - 1):
            raise Text2SQLError("Give a time limit above 0 and a row limit from 0 to 2 billion.")
        return self._engine.run(sql, min(seconds, MAX_QUERY_SECONDS), max_rows)

    def accepts(self, sql: str) -> bool:
        """Whether the database can compile this query. It is not run."""
        try:
            self._engine.compile(sql)
        except QueryError:
            return False
        return True

    def refresh(self) -> bool:
        """Catch up with changes to the schema or the data, and say whether there were any.

        `schema` stays the same object unless the schema itself changed.
        """
        with self._lock():
            version = self._engine.version()
            if version == self._version:
                return False
            reshaped = self._reflects and self._reflect()
            if not reshaped and time.monotonic() < self._keep_cells_until:
                return False
            self._version, self._cells, self._fingerprint = version, None, None
            return True

    @property
    def cells(self) -> CellIndex:
        with self._lock():
            if self._cells is None:
                self._cells = self._index()
            return self._cells

    @property
    def fingerprint(self) -> str:
        """A hash of the schema and the data, on which to key whatever is derived from them."""
        with self._lock():
            if self._fingerprint is None:
                schema = self.schema
                owners = [column.table.index for column in schema.columns]
                digest = sha256(
                    ascii((schema.tables, schema.columns, schema.keys, owners)).encode()
                )
                digest.update(self._engine.content())
                self._fingerprint = digest.hexdigest()
            return self._fingerprint

    def __repr__(self) -> str:
        return f"Database({self._engine.location!r})"

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_locks": {}}  # for worker processes that are spawned

    def _reflect(self) -> bool:
        tables, keys = reflected = self._engine.reflect()
        if not tables:
            raise Text2SQLError(f"{self._engine.location} has no tables. Give one that has some.")
        if reflected == self._reflected:
            return False
        self._reflected = reflected
        self._views = {table.name for table in tables if table.view}
        # Engines list tables in different orders, and a model must read the same on each.
        tables = sorted(tables, key=lambda table: table.name.lower())
        self.schema = with_inferred_keys(build_schema(self._engine.name, tables, keys), self._views)
        return True

    def _index(self) -> CellIndex:
        identity = self._engine.identity
        version = self._version = self._version or self._engine.version()
        rebuilding, self._indexed = self._indexed, True
        if (index := load_index(identity, version, self.schema)) is not None:
            return index
        start = time.monotonic()
        index = build_index(self._engine, self.schema, self._views)
        took = time.monotonic() - start
        if took < SLOW_INDEX_SECONDS:
            discard_index(identity)
            return index
        save_index(identity, version, self.schema, index)
        if rebuilding:  # a database that is written all the time must not stall every question
            self._keep_cells_until = time.monotonic() + REBUILD_PAUSE * took
        return index

    def _lock(self) -> threading.RLock:
        """One for each process: a lock that is held during a fork stays held in the child."""
        return self._locks.setdefault(os.getpid(), threading.RLock())
