"""Schemas from Spider's `tables.json`."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from text2sql.database import Column, ColumnType, ForeignKey, Schema, Table, label_of
from text2sql.errors import Text2SQLError

PRIMARY_KEYS = """
SELECT lower(t.name), lower(c.name)
FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' AND c.pk
"""


def schema_of(entry: dict[str, Any], file: Path | None) -> Schema:
    """One entry's schema. It lists only a composite primary key's first column; `file` has all."""
    table_labels, column_labels = _labels(entry)
    tables: dict[int, Table] = {}  # this and `columns` are keyed by the entry's own numbers
    for number, name in enumerate(entry["table_names_original"]):
        if not name.lower().startswith("sqlite_"):
            tables[number] = Table(len(tables), name, table_labels[number])

    listed = {n for key in entry["primary_keys"] for n in (key if isinstance(key, list) else [key])}
    declared = _declared_primary_keys(file) if file else set()
    columns: dict[int, Column] = {}
    for number, (owner, name) in enumerate(entry["column_names_original"]):
        if table := tables.get(owner):
            primary = number in listed or (table.name.lower(), name.lower()) in declared
            kind = ColumnType(entry["column_types"][number])
            label = column_labels[number]
            columns[number] = Column(len(columns), table, name, label, kind, primary)

    pairs = dict.fromkeys(map(tuple, entry["foreign_keys"]))
    keys = tuple(ForeignKey((columns[child],), (columns[parent],)) for child, parent in pairs)
    return Schema(entry["db_id"], tuple(tables.values()), tuple(columns.values()), keys)


def _labels(entry: dict[str, Any]) -> tuple[list[str], list[str]]:
    if _natural_names_line_up(entry):
        tables, columns, label = entry["table_names"], entry["column_names"], str.lower
        return [label(name) for name in tables], [label(name) for _, name in columns]
    tables, columns = entry["table_names_original"], entry["column_names_original"]
    return [label_of(name) for name in tables], [label_of(name) for _, name in columns]


def _natural_names_line_up(entry: dict[str, Any]) -> bool:
    """A few entries list the natural names of their tables in another order than the originals."""
    natural, original = (
        [label_of(name).replace(" ", "") for name in entry[field]]
        for field in ("table_names", "table_names_original")
    )
    natural_owners, original_owners = (
        [owner for owner, _ in entry[field]] for field in ("column_names", "column_names_original")
    )
    pairs = zip(natural, original, strict=True)
    moved = any(name != own and name in original for name, own in pairs)
    return natural_owners == original_owners and not moved


def _declared_primary_keys(file: Path) -> set[tuple[str, str]]:
    # Immutable, so that no journal file appears beside a database in WAL mode.
    address = f"{file.as_uri()}?mode=ro&immutable=1"
    try:
        with closing(sqlite3.connect(address, uri=True)) as connection:
            return set(connection.execute(PRIMARY_KEYS))
    except sqlite3.Error as error:
        raise Text2SQLError(f"Cannot read {file}: {error}.") from None
