"""How a column spells its dates, learnt from its cells."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from text2sql.language.dates import MONTHS

ISO = "%Y-%m-%d"
_PATTERNS = (
    *(ISO, "%Y/%m/%d", "%Y.%m.%d", "%Y%m%d", "%Y年%m月%d日"),
    *("%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y", "%d-%m-%Y", "%m-%d-%Y", "%m/%d/%y", "%d/%m/%y"),
    *("%d-%b-%Y", "%d-%b-%y", "%d %B %Y", "%d %b %Y", "%B %d, %Y", "%b %d, %Y", "%B %d %Y"),
    *("%Y-%m", "%Y/%m", "%Y年%m月", "%B %Y", "%b %Y"),
)
_CLOCK = re.compile(r"([ T])\d{1,2}:\d\d(:\d\d)?(?:\.\d+)?(?:Z| ?[-+]\d\d(?::?\d\d)?)?$")
_HAS_YEAR = re.compile(rf"\d{{4}}|\d\d?[-/](?:\d\d?|{'|'.join(MONTHS)})[-/]\d\d", re.IGNORECASE)


class DateFormat(NamedTuple):
    pattern: str  # of `strftime`
    clock: str  # the same for the time of day; empty for plain dates
    padded: bool  # "08", not "8"
    upper: bool  # "DEC", not "Dec"

    @property
    def sorts_by_time(self) -> bool:
        return self.pattern == ISO and self.padded

    def write(self, moment: datetime) -> str:
        pattern = self.pattern
        if not self.padded:
            pattern = pattern.replace("%m", str(moment.month)).replace("%d", str(moment.day))
        text = moment.strftime(pattern + self.clock)
        return text.upper() if self.upper else text


def date_format(cells: Sequence[str]) -> DateFormat | None:
    """The format of most of the cells. Blanks and placeholders such as "n/a" have no say."""
    cells = [cell.strip() for cell in cells if any(map(str.isdecimal, cell))]
    dated = [cell for cell in cells if _HAS_YEAR.search(cell) and len(cell) > 5]
    if 2 * len(dated) <= len(cells):
        return None
    days = [_CLOCK.sub("", cell) for cell in dated]
    best: list[tuple[str, datetime]] = []
    pattern = ISO
    for candidate in _PATTERNS:
        marks = set(re.sub(r"%.|\s", "", candidate))  # a failing `strptime` is slow
        fitting = (day for day in days if marks.issubset(day))
        read = [(day, moment) for day in fitting if (moment := _read(day, candidate))]
        if len(read) > len(best):
            best, pattern = read, candidate
        if len(best) == len(days):
            break
    if 2 * len(best) <= len(cells):
        return None
    clock = next(filter(None, map(_CLOCK.search, dated)), None)
    return DateFormat(
        pattern,
        clock=f"{clock[1]}%H:%M{':%S' if clock[2] else ''}" if clock else "",
        padded=all(moment.strftime(pattern).lower() == day.lower() for day, moment in best),
        upper=all(day.isupper() for day, _ in best),
    )


def _read(text: str, pattern: str) -> datetime | None:
    if pattern == "%Y%m%d" and not (len(text) == 8 and text.startswith(("19", "20"))):
        return None
    try:
        return datetime.strptime(text, pattern)
    except ValueError:
        return None
