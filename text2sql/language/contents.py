"""What each column holds, judged from its name and its cells."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from text2sql.database import CellIndex, Column, ColumnType, Profile, fold, label_of
from text2sql.language.caching import cached_per_owner
from text2sql.language.date_formats import DateFormat, date_format
from text2sql.language.morphology import initials
from text2sql.language.numbers import SCALES
from text2sql.language.units import Unit, column_unit

DIGITS = re.compile(r"\s*-?(?:\d{1,30}(?:\.\d{1,30})?|\.\d{1,30})\s*")
_YEAR_NAME = re.compile(r"year\b|\byr\b|年份|年度|年$")
_DATE_NAME = re.compile(r"date\b|\bdob\b|birthday|日期")
_SCALE_NAMES = SCALES | {"万": 10**4, "亿": 10**8}
_SCALE_NAME = re.compile(
    r"\b(thousand|million|billion)s?\b|(?<![十百千])([万亿])(?:元|人|吨|美元)?$"
)
_TRUTHS = [("t", "f"), ("y", "n"), ("yes", "no"), ("true", "false"), ("1", "0"), ("是", "否")]


@dataclass(frozen=True, eq=False)
class Contents:
    column: Column
    profile: Profile

    @cached_property
    def values(self) -> tuple[object, ...]:
        """All the distinct values where they are few, else some."""
        stored = self.profile.categories or self.profile.samples
        return tuple(value for value in stored if value is not None and value != "")

    @cached_property
    def categories(self) -> tuple[str, ...]:
        return tuple(each for each in self.profile.categories or () if isinstance(each, str))

    @cached_property
    def numeric(self) -> bool:
        if not self.values:
            return self.column.type in (ColumnType.NUMBER, ColumnType.BOOLEAN)
        return any(isinstance(value, int | float | Decimal) for value in self.values)

    @cached_property
    def digits(self) -> dict[Decimal, str]:
        """Where the column keeps numbers as text: the stored spelling of those that we know."""
        texts = [value for value in self.values if isinstance(value, str)]
        digits = [text for text in texts if DIGITS.fullmatch(text)]
        if self.numeric or 2 * len(digits) < len(texts):
            return {}
        return {Decimal(text): text for text in digits}

    @cached_property
    def range(self) -> tuple[float, float] | None:
        if self.profile.low is not None and self.profile.high is not None:
            return float(self.profile.low), float(self.profile.high)
        return (float(min(self.digits)), float(max(self.digits))) if self.digits else None

    @cached_property
    def dates(self) -> DateFormat | None:
        if self.numeric and not (self.column.type is ColumnType.TIME or self.named(_DATE_NAME)):
            return None
        return date_format([str(value) for value in self.values])

    @cached_property
    def years(self) -> bool:
        if self.range is None:
            return not self.values and self.named(_YEAR_NAME)
        low, high = self.range
        if self.named(_YEAR_NAME):
            return 1000 <= high < 2200
        return 1700 <= low <= high <= 2100 and not self.named(r"\b(id|number|code)\b")

    @cached_property
    def temporal(self) -> bool:
        """Whether a year or a date in a question may be meant for this column."""
        unseen = not self.values and (self.column.type is ColumnType.TIME or self.named(_DATE_NAME))
        return unseen or self.years or self.dates is not None

    @cached_property
    def scale(self) -> int:
        """A million for "budget in millions"."""
        named = _SCALE_NAME.search(fold(self.column.label))
        return _SCALE_NAMES[named[1] or named[2]] if named else 1

    @cached_property
    def unit(self) -> Unit | None:
        return None if self.temporal else column_unit(fold(self.column.label).split())

    @cached_property
    def letter_codes(self) -> dict[str, str]:
        """Where every value is one letter: the stored spellings, by lower-case letter."""
        codes = {value.strip().lower(): value for value in self.categories if value.strip()}
        letters = all(len(code) == 1 and code.isascii() and code.isalpha() for code in codes)
        return codes if letters else {}

    @cached_property
    def by_initials(self) -> dict[str, list[str]]:
        """The categories, under the initials of their words, and codes under themselves."""
        grouped: dict[str, list[str]] = {}
        for value in self.categories:
            for key in {initials(label_of(value).split()), value.strip()}:
                grouped.setdefault(key, []).append(value)
        return grouped

    def truth(self, flag: bool) -> str | int | bool | None:
        """How the cells spell yes or no, if they do."""
        if self.numeric and self.values:
            return flag if isinstance(self.values[0], bool) else int(flag)
        stored = {fold(value): value for value in self.values if isinstance(value, str)}
        for yes, no in _TRUTHS:
            wanted, opposite = (yes, no) if flag else (no, yes)
            if wanted in stored:
                return stored[wanted]
            if model := stored.get(opposite):
                return wanted.upper() if model.isupper() else _titled_like(model, wanted)
        return None

    def named(self, pattern: str | re.Pattern[str]) -> bool:
        return re.search(pattern, self.column.label) is not None


@cached_per_owner(maxsize=None)
def contents_of(cells: CellIndex, column: Column) -> Contents:
    return Contents(column, cells.profile(column))


def _titled_like(model: str, word: str) -> str:
    return word.title() if model.istitle() else word
