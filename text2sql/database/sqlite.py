"""SQLite files."""

import sqlite3
import time
from contextlib import closing
from itertools import islice
from pathlib import Path

from text2sql.database.building import ColumnSpec, KeySpec, TableSpec, build_schema
from text2sql.database.results import QueryError, QueryTimeout, Rows
from text2sql.database.schema import ColumnType, Schema
from text2sql.errors import Text2SQLError


class SQLite:
    def __init__(self, path: Path | None, script: str = "") -> None:
        self.path, self.script = path, script

    def run(self, sql: str, seconds: float, max_rows: int | None) -> Rows:
        if self.path and not self.path.is_file():
            raise Text2SQLError(f"The database {self.path} does not exist. Check the path.")
        uri = f"{self.path.resolve().as_uri()}?mode=ro" if self.path else ":memory:"
        deadline = time.monotonic() + seconds
        with closing(sqlite3.connect(uri, uri=True)) as connection:
            connection.executescript(self.script)
            connection.text_factory = lambda raw: raw.decode(errors="replace")
            connection.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
            try:
                cursor = connection.execute(sql)
                rows = list(islice(cursor, None if max_rows is None else max_rows + 1))
            except (sqlite3.Error, ValueError) as error:
                kind = QueryTimeout if time.monotonic() > deadline else QueryError
                raise kind(str(error)) from None
            if cursor.description is None:
                raise QueryError("This is not a query.")
            cut = max_rows is not None and len(rows) > max_rows
            return Rows([each[0] for each in cursor.description], rows[:max_rows], cut)

    def reflect(self, name: str) -> Schema:
        def read(sql: str) -> list[tuple]:
            return self.run(sql, 10, None).rows

        tables, keys = [], []
        listing = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"
        for (table,) in read(listing + " AND name NOT LIKE 'sqlite_%'"):
            info = read(f"PRAGMA table_info({quote(table)})")
            tables.append(TableSpec(table, [ColumnSpec(r[1], _type(r[2]), r[5] > 0) for r in info]))
            for row in read(f"PRAGMA foreign_key_list({quote(table)})"):
                keys.append(KeySpec(table, [row[3]], row[2], [row[4] or "id"]))
        return build_schema(name, tables, keys)


def quote(name: str) -> str:
    return "`" + name.replace("`", "``") + "`"


def _type(declared: str) -> ColumnType:
    declared = declared.lower()
    if "bool" in declared:
        return ColumnType.BOOLEAN
    if "date" in declared or "time" in declared:
        return ColumnType.TIME
    if any(each in declared for each in ("int", "real", "num", "dec", "floa", "doub")):
        return ColumnType.NUMBER
    return ColumnType.TEXT
