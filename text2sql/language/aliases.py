"""Other names for a value: demonyms, country and state codes, Chinese names, and the sexes.

Sources: countryinfo for countries, CLDR (babel) for Chinese, ISO 3166-2 (pycountry) for states.
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from text2sql.database import Column, fold
from text2sql.language.script import has_han

_COUNTRY_COLUMN = re.compile("countr|nation|citizen|origin|headquarter|国")
_STATE_COLUMN = re.compile(r"\bstate|province")
_SEX_COLUMN = re.compile("sex|gender|性别")
_COUNTRIES_WITH_STATE_CODES = ("US", "CA", "AU", "BR")  # others write their states out
_UNMISTAKABLE_CODES = ("USA", "UK", "UAE")
_SEXES = (
    (
        "Female",
        "F",
        "woman",
        "women",
        "females",
        "girl",
        "girls",
        "女",
        "女性",
        "女生",
        "女士",
        "女人",
    ),
    ("Male", "M", "man", "men", "males", "boy", "boys", "男", "男性", "男生", "男士", "男人"),
)


class Aliases(NamedTuple):
    names: tuple[str, ...]  # of one thing, best first
    code_columns: re.Pattern[str] | None = None

    def columns(self, name: str) -> re.Pattern[str] | None:
        """A code such as "NO" or "M" means this thing only in a column named for such things."""
        return self.code_columns if _is_code(name) and name not in _UNMISTAKABLE_CODES else None


def aliases_of(typed: str, folded: str, states: bool) -> list[Aliases]:
    """What a phrase may name. Codes count only when typed in capitals."""
    tables = [_chinese_names() if has_han(folded) else _countries(), _sexes()]
    if states:
        tables.append(_states())
    keys = (folded, typed) if typed.isupper() else (folded,)
    return [table[key] for table in tables for key in keys if key in table]


def is_country(folded: str) -> bool:
    return folded in _countries()


def holds_states(column: Column) -> bool:
    return _STATE_COLUMN.search(column.label) is not None


def _is_code(name: str) -> bool:
    return len(name) <= 3 and name.isupper()


def _by_name(things: Iterable[Aliases]) -> dict[str, Aliases]:
    table: dict[str, Aliases] = {}
    for thing in things:
        for name in thing.names:
            table.setdefault(name if _is_code(name) else fold(name), thing)
    return table


@cache
def _sexes() -> dict[str, Aliases]:
    return _by_name(Aliases(names, _SEX_COLUMN) for names in _SEXES)


@cache
def _countries() -> dict[str, Aliases]:
    return _by_name(_read_countries())


def _read_countries() -> Iterator[Aliases]:
    from countryinfo import all_countries

    records = [country.info() for country in all_countries()]
    # A shared demonym goes to the most populous country: "American", "Indian".
    records.sort(key=lambda record: (-(record.get("population") or 0), record["name"]))
    taken: set[str] = set()
    for record in records:
        demonyms = [name for name in re.split(", ?", record.get("demonym") or "") if name]
        names = [record["name"], *(record.get("altSpellings") or ()), *demonyms]
        own = tuple(name for name in dict.fromkeys(names) if name not in taken)
        taken.update(own)
        yield Aliases(own, _COUNTRY_COLUMN)


@cache
def _chinese_names() -> dict[str, Aliases]:
    from babel import Locale

    chinese, english = Locale("zh"), Locale("en")
    things = []
    for code, name in chinese.territories.items():
        known = _countries()[code].names if code in _countries() else ()
        things.append(Aliases((name, english.territories[code], *known), _COUNTRY_COLUMN))
    for code, name in chinese.languages.items():
        if code in english.languages:
            things.append(Aliases((name, name.replace("语", "文"), english.languages[code])))
    for zone, names in chinese.time_zones.items():
        if "city" in names:
            things.append(Aliases((names["city"], zone.split("/")[-1].replace("_", " "))))
    return _by_name(things)


@cache
def _states() -> dict[str, Aliases]:
    import pycountry

    # Its `subdivisions` would first build an object for each of the world's 5,000.
    states = json.loads(Path(pycountry.DATABASE_DIR, "iso3166-2.json").read_bytes())["3166-2"]
    return _by_name(
        Aliases((state["name"], state["code"].partition("-")[2]), _STATE_COLUMN)
        for country in _COUNTRIES_WITH_STATE_CODES
        for state in states
        if state["code"].startswith(f"{country}-")
    )
