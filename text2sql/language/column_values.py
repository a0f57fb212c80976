"""Writes a number or a date the way a column stores it."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from text2sql.language.contents import Contents
from text2sql.language.dates import YEARS, Date
from text2sql.language.numbers import Number, plain_number
from text2sql.language.units import convert

_CENTURY_PIVOT = 69  # as in POSIX: 68 is 2068, and 69 is 1969


@dataclass(frozen=True)
class Period:
    """A year, month or day, against a column of finer ISO dates. `end` is exclusive."""

    start: str
    end: str


def as_year(number: Number) -> Date | None:
    """The year that a number may be."""
    whole = number.amount == int(number.amount) and not (number.scaled or number.percent)
    if whole and (number.short_year or int(number.amount) in YEARS):
        return Date(number.first, number.last, int(number.amount))
    return None


def number_for(contents: Contents, number: Number) -> int | float:
    if number.short_year and contents.years:
        return full_year(contents, int(number.amount))
    amount = convert(number.amount, number.unit, contents.unit)
    if number.scaled and not (contents.range and contents.range[1] >= contents.scale):
        amount /= contents.scale
    if number.percent and contents.range and -1 <= contents.range[0] <= contents.range[1] <= 1:
        amount /= 100
    return plain_number(amount)


def full_year(contents: Contents, year: int) -> int:
    """Of the centuries that "10年" may be in, the one nearest to the column's years."""
    if year >= 100:
        return year
    usual = year + (2000 if year < _CENTURY_PIVOT else 1900)
    if not (contents.years and contents.range):
        return usual
    low, high = contents.range
    return min((usual, 2000 + year, 1900 + year), key=lambda each: max(low - each, each - high, 0))


def date_for(contents: Contents, named: Date) -> str | int | Period | None:
    """None where the column's spelling cannot say it, such as a year against "12/28/2018"."""
    spelling = contents.dates
    year, month, day = full_year(contents, named.year), named.month, named.day
    if named.either_order and spelling and spelling.pattern.startswith("%d"):
        month, day = day, month
    start = date(year, month or 1, day or 1)
    moment = datetime.combine(start, named.clock or time())
    if spelling is None:
        if day is None or contents.values:
            return None
        return moment.isoformat(" ") if named.clock else start.isoformat()
    if spelling.sorts_by_time and (day is None or (spelling.clock and named.clock is None)):
        return Period(start.isoformat(), _end(start, month, day).isoformat())
    if month is None or (day is None and "%d" in spelling.pattern):
        return None
    text = spelling.write(moment)
    return int(text) if contents.numeric and text.isdecimal() else text


def _end(start: date, month: int | None, day: int | None) -> date:
    if day:
        return start + timedelta(days=1)
    if month:
        return (start + timedelta(days=31)).replace(day=1)
    return start.replace(year=start.year + 1)
