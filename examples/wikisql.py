"""A dataset plugin for WikiSQL (Zhong et al., 2017) and TableQA (Sun et al., 2020).

Both store a query as column numbers, so the reader writes its SQL. Loading this file registers
`wikisql` and `tableqa`. A table that comes without rows becomes a schema-only database.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from sqlglot import exp

from text2sql.database import ColumnSpec, ColumnType, Database, TableSpec, build_schema
from text2sql.datasets import (
    Dataset,
    Dialogue,
    Record,
    Turn,
    build_database,
    datasets,
    read_records,
)

TABLE = "records"  # the sets give their tables no meaningful names
NUMERAL = re.compile(r"-?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?")


@datasets.register("wikisql")
class WikiSQL(Dataset):
    addresses: tuple[str, ...] = ("https://github.com/salesforce/WikiSQL/raw/master/data.tar.bz2",)
    aggregates = ("", "max", "min", "count", "sum", "avg")
    operators: tuple[str, ...] = ("=", ">", "<")

    def files(self) -> dict[str, Path]:
        return {split: self.folder / f"{split}.jsonl" for split in ("train", "dev", "test")}

    def read(self, file: Path) -> Iterator[Dialogue]:
        tables = read_records(file.with_suffix(f".tables{file.suffix}"), lines=True)
        databases = {database.name: database for database in map(database_of, tables)}
        for record in read_records(file, lines=True):
            database = databases.get(record.require(str, "table_id"))
            if database is None:
                raise record.error("its 'table_id' is not in the file of tables.")
            query = record.get(dict, "sql")
            try:
                gold = self.sql(query, database) if query else None
            except (LookupError, TypeError, ValueError) as error:
                raise record.error(f"'sql' does not fit its table ({error!r}).") from None
            yield Dialogue(database, (Turn(record.require(str, "question"), gold),), record.place)

    def sql(self, query: dict, database: Database) -> str:
        columns = dict(enumerate(database.schema.columns))
        selected = []
        for number, aggregate in zip(listed(query["sel"]), listed(query["agg"]), strict=True):
            name = quoted(columns[number].name)
            selected.append(f"{self.aggregates[aggregate]}({name})" if aggregate else name)
        conditions = [
            f"{quoted(columns[n].name)} {self.operators[op]} {literal(value, columns[n].type)}"
            for n, op, value in query["conds"]
        ]
        where = (" OR " if query.get("cond_conn_op") == 2 else " AND ").join(conditions)
        return f"SELECT {', '.join(selected)} FROM {TABLE}" + (f" WHERE {where}" if where else "")


@datasets.register("tableqa")
class TableQA(WikiSQL):
    """Chinese, with several selected columns, OR, and its own numbering of operators."""

    addresses = ()
    aggregates = ("", "avg", "max", "min", "count", "sum")
    operators = (">", "<", "=", "!=")

    def files(self) -> dict[str, Path]:
        names = {"train": "train", "dev": "val", "test": "test"}
        return {split: self.folder / name / f"{name}.json" for split, name in names.items()}


def database_of(table: Record) -> Database:
    headers, types = table.require(list, "header"), table.require(list, "types")
    rows = table.get(list, "rows") or []
    if any(len(row) != len(headers) for row in [types, *rows]):
        raise table.error("its header, types and rows differ in length.")
    columns: list[ColumnSpec] = []
    for header, kind in zip(headers, types, strict=True):
        name = header or "column"
        while name.lower() in (column.name.lower() for column in columns):
            name += "_"  # a web table may repeat a header
        columns.append(ColumnSpec(name, ColumnType.NUMBER if kind == "real" else ColumnType.TEXT))
    schema = build_schema(table.require(str, "id"), [TableSpec(TABLE, columns)])
    if not rows:
        return Database.schema_only(schema)
    return Database.open(build_database(TABLE, script(columns, rows)), schema)


def script(columns: list[ColumnSpec], rows: list[list]) -> str:
    # WikiSQL's own executor ignores case.
    declared = {ColumnType.NUMBER: "NUMERIC", ColumnType.TEXT: "TEXT COLLATE NOCASE"}
    definitions = ", ".join(f"{quoted(each.name)} {declared[each.type]}" for each in columns)
    types = [column.type for column in columns]
    values = ", ".join(f"({', '.join(map(literal, row, types, strict=False))})" for row in rows)
    return f"CREATE TABLE {TABLE} ({definitions}); INSERT INTO {TABLE} VALUES {values};"


def literal(value: object, kind: ColumnType) -> str:
    if value is None:
        return "NULL"
    if kind is ColumnType.NUMBER and NUMERAL.fullmatch(str(value)):
        return str(value).replace(",", "")
    return exp.Literal.string(value).sql("sqlite")


def quoted(name: str) -> str:
    return exp.to_identifier(name, quoted=True).sql("sqlite")


def listed(value: int | list[int]) -> list[int]:
    return value if isinstance(value, list) else [value]
