"""Schemas, cells and read-only queries, on SQLite, PostgreSQL and MySQL."""

from text2sql.database.building import ColumnSpec, KeySpec, TableSpec, build_schema, column_type
from text2sql.database.cells import Cell, CellIndex, Profile
from text2sql.database.database import Database
from text2sql.database.folding import fold
from text2sql.database.labels import label_of
from text2sql.database.results import QueryError, QueryTimeout, Rows
from text2sql.database.schema import Column, ColumnType, ForeignKey, Schema, Table

__all__ = [
    "Cell",
    "CellIndex",
    "Column",
    "ColumnSpec",
    "ColumnType",
    "Database",
    "ForeignKey",
    "KeySpec",
    "Profile",
    "QueryError",
    "QueryTimeout",
    "Rows",
    "Schema",
    "Table",
    "TableSpec",
    "build_schema",
    "column_type",
    "fold",
    "label_of",
]
