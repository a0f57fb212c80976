"""The text that a sequence-to-sequence parser reads and writes, laid out as in UnifiedSKG."""

import re
import string
from collections.abc import Iterable, Mapping, Sequence

from text2sql.database import Column, Schema, Table
from text2sql.language.example import Example
from text2sql.sql.dialects import DIALECTS

CELLS_PER_COLUMN = 2

_QUOTED = re.compile(r"""('(?:[^']|'')*'|"(?:[^"]|"")*"|`[^`]*`)""")
_OPERATOR = re.compile(r"\s*(->>?|[<>!] =|[<>=!]+)\s*")
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)  # SQLite folds no others


def matched_cells(example: Example) -> dict[int, list[str]]:
    """By column index: the cells that the questions spell, the last question's first."""
    cells: dict[int, list[str]] = {}
    for reading in reversed(example.readings):
        for match in reading.whole_cells:
            found = cells.setdefault(match.column.index, [])
            if match.value not in found and len(found) < CELLS_PER_COLUMN:
                found.append(match.value)
    return cells


def source_text(
    questions: Sequence[str],
    tables: Iterable[Table],
    columns: Iterable[Column],
    cells: Mapping[int, list[str]],
) -> str:
    """`question ; structured knowledge: | table : column ( cell ) , column ; context: earlier`"""
    listed: dict[Table, list[str]] = {table: [] for table in tables}
    for column in columns:
        values = f" ( {' , '.join(cells[column.index])} )" if column.index in cells else ""
        listed[column.table].append(_name(column.name) + values)
    schema = "".join(f" | {_name(t.name)} : {' , '.join(names)}" for t, names in listed.items())
    context = f" ; context: {' | '.join(reversed(questions[:-1]))}" if questions[1:] else ""
    return f"{questions[-1]} ; structured knowledge:{schema}{context}"


def target_text(sql: str, schema: Schema) -> str:
    """Lower case outside quotes, and spaced as the official scorer needs."""
    parts = _QUOTED.split(sql)
    parts[::2] = map(_unquoted, parts[::2])
    parts[1::2] = (_quoted(part, schema) for part in parts[1::2])
    return "".join(parts).strip(" ;")


def _name(name: str) -> str:
    return DIALECTS["sqlite"].name(name).translate(_LOWER)


def _unquoted(text: str) -> str:
    text = _OPERATOR.sub(lambda found: f" {found[1].replace(' ', '')} ", text.translate(_LOWER))
    text = re.sub(r"\s+", " ", text.replace(",", ", "))
    return re.sub(r" (?=[,)])|(?<=\() ", "", text)


def _quoted(text: str, schema: Schema) -> str:
    """Spider puts strings in either kind of quote. One kind is less to learn."""
    inner = text[1:-1]
    if text[0] != '"' or "'" in inner or '"' in inner:
        return text
    is_name = schema.table(inner) or any(schema.column(table, inner) for table in schema.tables)
    return text if is_name else f"'{inner}'"
