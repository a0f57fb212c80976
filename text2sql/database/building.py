"""Assembles a Schema from plain descriptions, whether reflected or read from a file."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from text2sql.database.labels import label_of
from text2sql.database.schema import Column, ColumnType, ForeignKey, Schema, Table

_DECLARED_TYPES = (
    (ColumnType.BOOLEAN, r"bool|^bit(\(1\))?$|^tinyint\(1\)"),
    (ColumnType.OTHER, r"blob|binary|bytea|interval|point|range"),
    (ColumnType.TIME, r"date|time"),
    (ColumnType.TEXT, r"char|text|clob|string|enum|uuid"),
    (ColumnType.NUMBER, r"int|real|floa|doub|num|dec|serial|year"),
)


@dataclass(frozen=True)
class ColumnSpec:
    name: str
    type: ColumnType
    primary: bool = False
    label: str | None = None  # default: label_of(name)


@dataclass(frozen=True)
class TableSpec:
    name: str
    columns: Sequence[ColumnSpec]
    label: str | None = None
    view: bool = False


@dataclass(frozen=True)
class KeySpec:
    table: str
    columns: Sequence[str]
    parent: str
    references: Sequence[str]


def column_type(declared: str) -> ColumnType | None:
    """The kind of a declared type, such as 'NVARCHAR(40)'; None if the name does not tell."""
    return next((kind for kind, name in _DECLARED_TYPES if re.search(name, declared, re.I)), None)


def build_schema(name: str, tables: Iterable[TableSpec], keys: Iterable[KeySpec] = ()) -> Schema:
    """Number the tables and columns in the order given, and resolve the keys by name.

    A repeated key counts once. One that names a missing table or column, as SQLite allows,
    joins nothing and is left out.
    """
    built: list[Table] = []
    columns: list[Column] = []
    for spec in tables:
        table = Table(len(built), spec.name, spec.label or label_of(spec.name))
        built.append(table)
        for each in spec.columns:
            label = each.label or label_of(each.name)
            columns.append(Column(len(columns), table, each.name, label, each.type, each.primary))
    schema = Schema(name, tuple(built), tuple(columns))
    ends = dict.fromkeys(
        (_find(schema, key.table, key.columns), _find(schema, key.parent, key.references))
        for key in keys
    )
    whole = [ForeignKey(child, parent) for child, parent in ends if 0 < len(child) == len(parent)]
    return replace(schema, keys=tuple(whole))


def _find(schema: Schema, table_name: str, names: Sequence[str]) -> tuple[Column, ...]:
    """All of the named columns, or none."""
    table = schema.table(table_name)
    found = [column for name in names if table and (column := schema.column(table, name))]
    return tuple(found) if len(found) == len(names) else ()
