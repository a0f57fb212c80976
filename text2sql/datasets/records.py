"""JSON and JSON Lines files of objects, each of which knows its place for error messages."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from text2sql.errors import Text2SQLError

MAX_FILE_BYTES = 1 << 30
JSON_KINDS = {str: "text", list: "a list", dict: "an object", int: "a whole number"}


@dataclass(frozen=True)
class Record:
    place: str  # "dev.json[12]" or "dev.jsonl line 13"
    fields: dict[str, Any]

    @classmethod
    def of(cls, place: str, value: Any) -> Record:
        if not isinstance(value, dict):
            raise Text2SQLError(f"{place}: expected an object in curly brackets.")
        return cls(place, value)

    def get(self, kind: type, *spellings: str) -> Any:
        """The value under the first of these keys that has one, in any case style; else None."""
        for spelling in spellings:
            for key, value in self.fields.items():
                if value is None or _plain(key) != _plain(spelling):
                    continue
                if not isinstance(value, kind):
                    raise self.error(f"'{key}' must be {JSON_KINDS[kind]}.")
                return value
        return None

    def require(self, kind: type, *spellings: str) -> Any:
        value = self.get(kind, *spellings)
        if value is None or (kind is str and not value.strip()):
            raise self.error(f"'{spellings[0]}' is missing or empty.")
        return value

    def error(self, cause: str) -> Text2SQLError:
        return Text2SQLError(f"{self.place}: {cause}")


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise Text2SQLError(f"{path} is over the limit of {MAX_FILE_BYTES >> 30} GB a file.")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise Text2SQLError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise Text2SQLError(f"Cannot read {path}: {error.strerror}.") from None


def read_records(path: Path, lines: bool = False) -> Iterator[Record]:
    """The objects of a JSON list; or one a line, in a `.jsonl` file or where `lines` is set."""
    text = read_text(path)
    if lines or path.suffix.lower() == ".jsonl":
        # Not splitlines(): it also breaks at separators that JSON allows inside a string.
        for number, line in enumerate(text.split("\n"), start=1):
            if line.strip():
                yield Record.of(f"{path.name} line {number}", _parse(line, path, number))
        return
    items = _parse(text, path, first_line=1)
    if not isinstance(items, list):
        raise Text2SQLError(f"{path.name}: expected a list of objects in square brackets.")
    for index, item in enumerate(items):
        yield Record.of(f"{path.name}[{index}]", item)


def _parse(text: str, path: Path, first_line: int) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"{path.name} line {first_line + error.lineno - 1}, column {error.colno}"
        raise Text2SQLError(
            f"{place}: broken JSON ({error.msg}). A .json file holds one list, and a .jsonl file"
            " one object a line."
        ) from None
    except RecursionError, ValueError:
        raise Text2SQLError(f"{path.name}: nested too deeply, or a number too long.") from None


@lru_cache(maxsize=256)
def _plain(key: str) -> str:
    return re.sub(r"[\s_-]", "", key).lower()
