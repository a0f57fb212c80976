"""Reads `key=value` as people type it: Hydra's grammar, but a path needs no quotes."""

import os
import re
from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Override as HydraOverride
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException

from text2sql.errors import Text2SQLError, unknown_name

MULTIRUN = ("--multirun", "-m")
# Their values are taken letter for letter, even where Hydra would see a number or a list.
TEXT_KEYS = frozenset(
    {"checkpoint", "data", "data.name", "data_dir", "init", "lm", "lm.name"}
    | {"lm_folder", "output", "predictions", "run_dir", "hydra.sweep.dir"}
    | {"data.split", "parser", "predict.reranker"}
)
TEXT_LIST_KEYS = frozenset({"data.train", "extra_relations", "plugins", "test_on"})
UNSWEPT_KEYS = frozenset({"output", "run_dir"})
LONGEST = 10_000  # characters in one override
DEEPEST = 20  # brackets within brackets
MOST_PATH_COMMAS = 8

_OVERRIDE = re.compile(r"(\+{0,2}|~)([A-Za-z_][\w./@-]*)(?:=(.*))?", re.DOTALL)
_ITEM = re.compile(r"""\s*(?:"[^"]*"|'[^']*')\s*(?=,|$)|(?:\[[^\[\]]*\]|\([^()]*\)|[^,])+""")


class Override(NamedTuple):
    prefix: str  # "", "+", "++" or "~"
    key: str
    value: Any

    def __str__(self) -> str:
        """In Hydra's own grammar, which `read_override` also reads."""
        if self.prefix == "~":
            return f"~{self.key}"
        return f"{self.prefix}{self.key}={_spell(self.value)}"


def split_arguments(arguments: Sequence[str]) -> tuple[list[str], bool]:
    """A command's overrides, ready for `compose`, and whether it asks for a sweep."""
    for argument in arguments:
        if argument.startswith("-") and argument not in MULTIRUN:
            key, _, value = argument.lstrip("-").partition("=")
            error = unknown_name("option", argument, ("--help", "--multirun"))
            setting = f"{key.replace('-', '_')}={value or 'VALUE'}"
            raise Text2SQLError(f"{error} Settings have no dashes: {setting}")
    overrides = [argument for argument in arguments if argument not in MULTIRUN]
    return overrides, len(overrides) < len(arguments)


def read_override(typed: str) -> Override:
    prefix, key, text = _parts(typed)
    parsed = _parse(text)
    is_quoted = parsed is not None and text[:1] in "'\"" and not parsed.is_sweep_override()
    is_list = text.startswith("[") and text.endswith("]")
    if parsed and (is_quoted or text == "null"):
        value = parsed.value()
    elif key in TEXT_KEYS:
        value = text
    elif is_list and (key in TEXT_LIST_KEYS or not parsed):
        value = _items(text[1:-1])
    elif not parsed or key in TEXT_LIST_KEYS:
        value = text
    elif parsed.is_sweep_override():
        raise Text2SQLError(
            f"{typed} gives several values. Add --multirun to run each, or write a list as [a,b]."
        )
    else:
        value = parsed.value()
    if key in TEXT_LIST_KEYS and isinstance(value, str):
        value = [value]
    return Override(prefix, key, value)


def sweep(overrides: Sequence[str]) -> list[list[str]]:
    """Each job's overrides: every combination of the values of `a,b` and `range(3)`."""
    return [list(job) for job in product(*map(_choices, overrides))]


def _choices(typed: str) -> list[str]:
    prefix, key, text = _parts(typed)
    if key in UNSWEPT_KEYS or prefix == "~":
        return [typed]
    if key in TEXT_KEYS and not text.startswith("choice("):
        return [str(Override(prefix, key, item)) for item in _items(text)] or [typed]
    parsed = _parse(text)
    if parsed is None or not parsed.is_sweep_override():
        return [typed]
    if not (parsed.is_choice_sweep() or parsed.is_range_sweep()):
        raise Text2SQLError(f"Cannot sweep {typed}. Give values as a,b,c or range(first,end).")
    if choices := [f"{prefix}{key}={each}" for each in parsed.sweep_string_iterator()]:
        return choices
    raise Text2SQLError(f"{typed} gives no value to run. Widen the range.")


def _parts(typed: str) -> tuple[str, str, str]:
    if len(typed) > LONGEST:
        raise Text2SQLError(f"{typed[:30]}... is over {LONGEST:,} characters. Use a YAML file.")
    found = _OVERRIDE.fullmatch(typed)
    if not found or (found[3] is None and found[1] != "~"):
        raise Text2SQLError(
            f"'{typed}' is not a setting. Write key=value, in quotes if it holds a space."
        )
    return found[1], found[2], found[3] or ""


def _parse(text: str) -> HydraOverride | None:
    depth = 0
    for character in text:
        depth += (character in "[{(") - (character in "]})")
        if depth > DEEPEST:
            raise Text2SQLError(f"{text[:30]}... nests over {DEEPEST} brackets. Flatten it.")
    try:
        return OverridesParser.create().parse_overrides([f"key={text}"])[0]
    except HydraException:
        return None


def _items(text: str) -> list[str]:
    """Split at commas, but for those in quotes, in brackets or in a path that exists."""
    pieces, items = _ITEM.findall(text), []
    while pieces:
        counts = range(min(len(pieces), MOST_PATH_COMMAS + 1), 1, -1)
        count = next((count for count in counts if _exists(",".join(pieces[:count]).strip())), 1)
        item, pieces = ",".join(pieces[:count]).strip(), pieces[count:]
        if item.startswith(("'", '"')) and (parsed := _parse(item)):
            item = str(parsed.value())
        items.append(item)
    return [item for item in items if item]


def _exists(path: str) -> bool:
    # Unlike `Path.exists`, this never raises, whatever the text.
    return os.path.exists(os.path.expanduser(path))  # noqa: PTH110, PTH111


def _spell(value: Any) -> str:
    if isinstance(value, str):
        return QuotedString(value, Quote.single).with_quotes()
    if isinstance(value, list):
        return f"[{','.join(map(_spell, value))}]"
    if isinstance(value, dict):
        return "{" + ",".join(f"{key}:{_spell(each)}" for key, each in value.items()) + "}"
    return "null" if value is None else str(value)
