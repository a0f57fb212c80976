"""The dates in a question. Nothing here depends on today's date."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time
from functools import lru_cache
from typing import NamedTuple

from text2sql.language import chinese
from text2sql.language.caching import RECENT_QUESTIONS
from text2sql.language.numbers import chinese_amount
from text2sql.language.script import plain_script
from text2sql.language.words import covering, tokenize

YEARS = range(1000, 2200)
_MONTHS = "january february march april may june july august september october november december"
MONTHS = {
    spelling: number
    for number, name in enumerate(_MONTHS.split(), 1)
    for spelling in (name, name[:3], name[:4] if name == "september" else name)
}

_MONTH = rf"(?:{'|'.join(sorted(MONTHS, key=len, reverse=True))})\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_CLOCK = r"(?:(?:,? at |,? |T)(?P<clock>\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?|\d{1,2} ?[ap]m))?"
_WESTERN = re.compile(
    rf"""(?<![0-9a-z])(?P<date>
        \d{{4}}([-/.])\d{{1,2}}\2\d{{1,2}}
      | (?P<either_order>\d{{1,2}}([-/.])\d{{1,2}}\4\d{{4}})
      | {_DAY}(?:\s+of\s+|\s+|-){_MONTH}(?:,?\s+|-)\d{{4}}
      | {_MONTH}\s+(?:the\s+)?{_DAY}(?:\s*,\s*|\s+)\d{{4}}
      | (?P<month_only>{_MONTH}(?:\s+of|\s*,)?\s+\d{{4}} | \d{{4}}[-/](?:0[1-9]|1[0-2])(?![-/]))
    )"""
    + _CLOCK.replace(" ", r"\s")
    + "(?![0-9a-z])",
    re.VERBOSE | re.IGNORECASE,
)
_COUNT = rf"[\d{chinese.NUMERALS}]"
_CHINESE = re.compile(
    rf"(?<!{_COUNT})({_COUNT}{{2,4}})\s*年\s*({_COUNT}{{1,2}})\s*月(?:份|\s*({_COUNT}{{1,3}})\s*[日号])?"
    + r"(?:\s*(?P<clock>\d{1,2}:\d\d(?::\d\d)?))?"
)


class Date(NamedTuple):
    first: int
    last: int
    year: int  # below 100 where the century was left out
    month: int | None = None
    day: int | None = None
    clock: time | None = None
    either_order: bool = False  # "3/4/2018": the column decides which is the month


@lru_cache(maxsize=RECENT_QUESTIONS)
def find_dates(question: str) -> tuple[Date, ...]:
    """Months and days that come with their year. Positions count the question's own words."""
    plain, tokens = plain_script(question), tokenize(question)
    return tuple(
        found._replace(first=span[0], last=span[1])
        for match, found in (*_western(plain), *_chinese(plain))
        if (span := covering(tokens, *match.span()))
    )


def _western(plain: str) -> Iterator[tuple[re.Match[str], Date]]:
    for match in _WESTERN.finditer(plain):
        dotted = "." in (match["either_order"] or "")
        if moment := _parse(f"{match['date']} {match['clock'] or ''}", day_first=dotted):
            day = None if match["month_only"] else moment.day
            clock = moment.time() if match["clock"] and day else None
            either_order = bool(match["either_order"]) and not dotted and moment.day <= 12
            yield match, Date(0, 0, moment.year, moment.month, day, clock, either_order)


def _chinese(plain: str) -> Iterator[tuple[re.Match[str], Date]]:
    for match in _CHINESE.finditer(plain):
        year, month, day = (_whole(part) if part else None for part in match.groups()[:3])
        if year is None or month is None or not (year < 100 or year in YEARS):
            continue
        try:
            date(year if year in YEARS else 2000 + year, month, 1 if day is None else day)
        except ValueError:
            continue
        moment = _parse(match["clock"]) if match["clock"] and day else None
        yield match, Date(0, 0, year, month, day, moment.time() if moment else None)


def _whole(numeral: str) -> int | None:
    amount = int(numeral) if numeral.isdecimal() else chinese_amount(numeral)
    return None if amount is None else int(amount)


def _parse(text: str, day_first: bool = False) -> datetime | None:
    from dateutil.parser import parse

    try:
        # The default supplies what the text leaves out, which would otherwise be today's.
        moment = parse(text, default=datetime(2000, 1, 1), dayfirst=day_first)
    except ValueError, OverflowError:
        return None
    return moment if moment.year in YEARS else None
