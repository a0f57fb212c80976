"""Tables, columns and keys. All compare by identity, so they are cheap dictionary keys."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property


class ColumnType(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    TIME = "time"
    BOOLEAN = "boolean"
    OTHER = "others"


@dataclass(frozen=True, eq=False)
class Table:
    index: int
    name: str  # as the database spells it
    label: str  # in plain lower-case words: "invoice line"


@dataclass(frozen=True, eq=False)
class Column:
    index: int  # among all the columns of the schema
    table: Table = field(repr=False)
    name: str
    label: str
    type: ColumnType
    primary: bool = False


@dataclass(frozen=True, eq=False)
class ForeignKey:
    """`columns[i]` refers to `references[i]`; a composite key has several pairs."""

    columns: tuple[Column, ...]
    references: tuple[Column, ...]
    inferred: bool = False


@dataclass(frozen=True, eq=False)
class Schema:
    name: str
    tables: tuple[Table, ...]
    columns: tuple[Column, ...]
    keys: tuple[ForeignKey, ...] = ()

    def table(self, name: str) -> Table | None:
        """Look a table up as SQL does, ignoring case."""
        return self._tables_by_name.get(name.lower())

    def column(self, table: Table, name: str) -> Column | None:
        return self._columns_by_name.get((table, name.lower()))

    @cached_property
    def columns_of(self) -> dict[Table, list[Column]]:
        grouped: dict[Table, list[Column]] = {table: [] for table in self.tables}
        for column in self.columns:
            grouped[column.table].append(column)
        return grouped

    @cached_property
    def neighbours(self) -> dict[Table, dict[Table, list[ForeignKey]]]:
        """The keys that join each pair of tables, in either direction."""
        joined: dict[Table, dict[Table, list[ForeignKey]]] = {table: {} for table in self.tables}
        for key in self.keys:
            child, parent = key.columns[0].table, key.references[0].table
            joined[child].setdefault(parent, []).append(key)
            if child is not parent:
                joined[parent].setdefault(child, []).append(key)
        return joined

    @cached_property
    def _tables_by_name(self) -> dict[str, Table]:
        return {table.name.lower(): table for table in self.tables}

    @cached_property
    def _columns_by_name(self) -> dict[tuple[Table, str], Column]:
        return {(column.table, column.name.lower()): column for column in self.columns}
