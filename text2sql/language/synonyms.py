"""A user's own words for tables, columns and values, from a YAML file.

tables:
  customer: [client, buyer]
columns:
  customer.city: town
values:
  orders.status:
    S: [shipped, sent]
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from text2sql.database import Column, Schema, Table, fold
from text2sql.errors import Text2SQLError, unknown_name
from text2sql.language.caching import cached_per_owner

MAX_FILE_BYTES = 1_000_000
MAX_PHRASE_LENGTH = 200
_MAX_NESTING = 8
_SECTIONS = ("tables", "columns", "values")


class Resolved(NamedTuple):
    names: tuple[tuple[Table | Column, str], ...] = ()
    values: tuple[tuple[Column, str, str], ...] = ()  # column, stored value, phrase


@dataclass(frozen=True)
class Synonyms:
    """Compares, hashes and prints by content, so it can be part of a cache key."""

    tables: tuple[tuple[str, str], ...] = ()  # table, phrase
    columns: tuple[tuple[str, str], ...] = ()  # "table.column", phrase
    values: tuple[tuple[str, str, str], ...] = ()  # "table.column", stored value, phrase
    source: str = field(default="synonyms", compare=False, repr=False)

    @classmethod
    def load(cls, path: str | Path) -> Synonyms:
        try:
            sections = _mapping(_read(Path(path).expanduser()), "the file")
            for section in sections.keys() - _SECTIONS:
                raise unknown_name("section", section, _SECTIONS)
            values = _mapping(sections.get("values"), "'values'")
            return cls(
                _pairs(sections.get("tables"), "'tables'"),
                _pairs(sections.get("columns"), "'columns'"),
                tuple(
                    (column, *pair)
                    for column, entries in values.items()
                    for pair in _pairs(entries, f"'{column}'")
                ),
                source=str(path),
            )
        except Text2SQLError as error:
            raise Text2SQLError(f"{path}: {error}") from error

    def check(self, schema: Schema) -> None:
        """Raise `Text2SQLError` for a table or column that the schema lacks."""
        resolve(schema, self)


@cached_per_owner(maxsize=8)
def resolve(schema: Schema, synonyms: Synonyms | None) -> Resolved:
    if synonyms is None:
        return Resolved()
    tables = {table.name: table for table in schema.tables}
    columns = {f"{column.table.name}.{column.name}": column for column in schema.columns}
    items = {
        kind: {name.lower(): item for name, item in named.items()}
        for kind, named in (("table", tables), ("column", columns))
    }

    def find(kind: str, name: str) -> Any:
        if name.lower() not in items[kind]:
            error = unknown_name(kind, name, tables if kind == "table" else columns)
            raise Text2SQLError(f"{synonyms.source}: {error}")
        return items[kind][name.lower()]

    names = [(find("table", name), phrase) for name, phrase in synonyms.tables]
    names += [(find("column", name), phrase) for name, phrase in synonyms.columns]
    values = [(find("column", name), value, phrase) for name, value, phrase in synonyms.values]
    return Resolved(tuple(names), tuple(values))


def _read(path: Path) -> Any:
    import yaml

    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise Text2SQLError(f"The file is over {MAX_FILE_BYTES:,} bytes. Shorten it.")
        text = path.read_text(encoding="utf-8-sig")
        depth = 0
        for event in yaml.parse(text, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > _MAX_NESTING or isinstance(event, yaml.AliasEvent):
                raise Text2SQLError("Deep nesting and *aliases are not read. Write the words out.")
        # Nodes are plain text: NO stays "NO", 007 stays "007", and no tag builds an object.
        return yaml.compose(text, yaml.BaseLoader)
    except OSError as error:
        raise Text2SQLError(f"{error.strerror}. Check the path of the synonyms file.") from error
    except UnicodeDecodeError as error:
        raise Text2SQLError("The file is not UTF-8. Save it as UTF-8.") from error
    except yaml.YAMLError as error:
        raise Text2SQLError(f"This is not valid YAML: {' '.join(str(error).split())}") from error


def _mapping(node: Any, place: str) -> dict[str, Any]:
    if node is None or node.value == "":
        return {}
    if node.id != "mapping" or any(key.id != "scalar" for key, _ in node.value):
        raise Text2SQLError(f"Line {_line(node)}: {place} must hold `name: ...` entries.")
    entries = {}
    for key, value in node.value:
        if key.value in entries:
            raise Text2SQLError(f"Line {_line(key)}: '{key.value}' is given twice. Merge the two.")
        entries[key.value] = value
    return entries


def _pairs(node: Any, place: str) -> tuple[tuple[str, str], ...]:
    pairs = []
    for name, phrases in _mapping(node, place).items():
        for phrase in phrases.value if phrases.id == "sequence" else [phrases]:
            if phrase.id != "scalar" or not fold(phrase.value):
                raise Text2SQLError(
                    f"Line {_line(phrase)}: '{name}' needs a phrase or a list of phrases."
                )
            if len(phrase.value) > MAX_PHRASE_LENGTH:
                raise Text2SQLError(
                    f"Line {_line(phrase)}: a phrase is over {MAX_PHRASE_LENGTH} characters. "
                    "Shorten it."
                )
            pairs.append((name, phrase.value))
    return tuple(pairs)


def _line(node: Any) -> int:
    return int(node.start_mark.line) + 1
