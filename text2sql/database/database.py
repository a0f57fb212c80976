"""A database as the parser sees it."""

from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from text2sql.database.cells import CellIndex
from text2sql.database.results import QueryError, Rows
from text2sql.database.schema import Schema
from text2sql.database.sqlite import SQLite, quote


class Database:
    dialect = "sqlite"

    def __init__(self, engine: SQLite, schema: Schema) -> None:
        self._engine, self.schema, self.name, self.path = engine, schema, schema.name, engine.path

    @classmethod
    def open(cls, source: str | Path, schema: Schema | None = None) -> "Database":
        engine = SQLite(Path(source))
        return cls(engine, schema or engine.reflect(Path(source).stem))

    @classmethod
    def schema_only(cls, schema: Schema) -> "Database":
        script = "".join(
            f"CREATE TABLE {quote(table.name)} ({', '.join(quote(c.name) for c in columns)});"
            for table, columns in schema.columns_of.items()
            if not table.name.startswith("sqlite_")
        )
        return cls(SQLite(None, script), schema)

    def run(self, sql: str, seconds: float = 10.0, max_rows: int | None = 1000) -> Rows:
        if self.path is None:
            raise QueryError(f"The database '{self.name}' has a schema but no file.")
        return self._engine.run(sql, seconds, max_rows)

    def accepts(self, sql: str) -> bool:
        with suppress(QueryError):
            return bool(self._engine.run(f"EXPLAIN {sql}", 10, 1))
        return False

    def refresh(self) -> bool:
        return False

    @cached_property
    def fingerprint(self) -> str:
        content = self.path.read_bytes() if self.path else b""
        return sha256(repr(self.schema).encode() + content).hexdigest()

    @cached_property
    def cells(self) -> CellIndex:
        values = {}
        for column in self.schema.columns:
            sql = f"SELECT DISTINCT {quote(column.name)} FROM {quote(column.table.name)}"
            with suppress(QueryError):
                values[column] = [v for (v,) in self.run(sql, 60, None).rows if v is not None]
        return CellIndex(values)
