"""Reads the tables and keys of a SQLite file through PRAGMAs, sparing SQLAlchemy's import."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from text2sql.database.building import ColumnSpec, KeySpec, TableSpec, column_type
from text2sql.database.engine import Engine
from text2sql.database.results import QueryError
from text2sql.database.schema import ColumnType

logger = logging.getLogger(__name__)

_LISTING = r"""
    SELECT name, type = 'view' FROM sqlite_master
    WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite\_%' ESCAPE '\'
"""
_STORED_TYPES = {"integer": ColumnType.NUMBER, "real": ColumnType.NUMBER, "blob": ColumnType.OTHER}
_HIDDEN = 1  # in table_xinfo: a virtual table's own column; 2 and 3 are generated columns


def reflect_sqlite(engine: Engine) -> tuple[list[TableSpec], list[KeySpec]]:
    # Full-text indexes keep their data in shadow tables.
    shadows = {row[1] for row in engine.run("PRAGMA table_list").rows if row[2] == "shadow"}
    tables: list[TableSpec] = []
    keys: list[KeySpec] = []
    for name, view in engine.run(_LISTING).rows:
        if name in shadows:
            continue
        try:
            tables.append(TableSpec(name, list(_columns(engine, name)), view=bool(view)))
            keys += _keys(engine, name)
        except QueryError as error:
            logger.warning("'%s' in %s is left out. %s", name, engine.location, error)
    return tables, keys


def _columns(engine: Engine, table: str) -> Iterator[ColumnSpec]:
    for _, name, declared, _, _, place, hidden in _pragma(engine, "table_xinfo", table):
        if hidden != _HIDDEN:
            kind = column_type(declared) or _stored_type(engine, table, name)
            yield ColumnSpec(name, kind, primary=place > 0)


def _stored_type(engine: Engine, table: str, name: str) -> ColumnType:
    """Columns may have no type, as computed ones in views do. Their first value then decides."""
    column = engine.quote(name)
    sql = f"SELECT typeof({column}) FROM {engine.quote(table)} WHERE {column} IS NOT NULL LIMIT 1"
    with suppress(QueryError):
        for (stored,) in engine.run(sql, seconds=0.5).rows:
            return _STORED_TYPES.get(stored, ColumnType.TEXT)
    return ColumnType.TEXT


def _keys(engine: Engine, table: str) -> Iterator[KeySpec]:
    # SQLite numbers the keys from the last one declared.
    pairs = sorted(_pragma(engine, "foreign_key_list", table), key=lambda row: (-row[0], row[1]))
    for _, rows in groupby(pairs, key=lambda row: row[0]):
        parents, columns, references = zip(*(row[2:5] for row in rows), strict=True)
        if None in references:  # a bare "REFERENCES parent" means its primary key
            info = sorted(_pragma(engine, "table_xinfo", parents[0]), key=lambda row: row[5])
            references = tuple(row[1] for row in info if row[5])
        yield KeySpec(table, columns, parents[0], references)


def _pragma(engine: Engine, pragma: str, table: str) -> list[tuple]:
    with engine.execute(f"PRAGMA {pragma}({engine.quote(table)})", seconds=10) as cursor:
        return cursor.fetchall()
