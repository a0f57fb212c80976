"""The values in one question, read against one database."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import groupby

from text2sql.database import CellIndex, Column, fold
from text2sql.language.aliases import is_country
from text2sql.language.cell_matches import (
    GENERIC_CHINESE_ENDING,
    CellMatch,
    Likeness,
    Vocabulary,
    cells_of_span,
    columns_containing,
    whole_cells,
)
from text2sql.language.codes import TRUTH_WORDS, code_for, coded_spans, shortened_spans
from text2sql.language.column_values import Period, as_year, date_for, number_for
from text2sql.language.contents import DIGITS, Contents, contents_of
from text2sql.language.dates import MONTHS, Date, find_dates
from text2sql.language.numbers import Number, find_numbers, plain_number
from text2sql.language.script import has_han, plain_script
from text2sql.language.words import Span, Token, quoted_spans, tokenize, typed

Value = str | int | float | Period

_SENTENCE_MARKS = frozenset(".,?!;:，。、")
_NUMBER_MARKS = re.compile("[$€£¥%#第个位名年岁次元]|percent")


class Reading:
    """Spans count the question's own words."""

    def __init__(self, question: str, cells: CellIndex, vocabulary: Vocabulary) -> None:
        self.question, self._cells, self._vocabulary = question, cells, vocabulary
        self.tokens = tokenize(question)
        self.quoted = quoted_spans(question)
        self.dates = find_dates(question)
        in_dates = {at for each in self.dates for at in range(each.first, each.last + 1)}
        self._all_numbers = find_numbers(question)
        self.numbers = [number for number in self._all_numbers if number.first not in in_dates]
        self.years = [year for number in self.numbers if (year := as_year(number))]

    @property
    def whole_cells(self) -> tuple[CellMatch, ...]:
        return whole_cells(self._cells, self._vocabulary, self.question)

    @cached_property
    def parts_of_cells(self) -> dict[Column, list[int]]:
        """For each column, the words that occur in its cells."""
        parts = defaultdict(list)
        for at, token in enumerate(self.tokens):
            if not token.stop and len(token.folded) > 1 and not DIGITS.fullmatch(token.folded):
                for column in columns_containing(self._cells, token.folded):
                    parts[column].append(at)
        return dict(parts)

    def spans(self, column: Column | None) -> list[list[Span]]:
        """Likely values in tiers, best first. Every question gives a column the same tiers."""
        numbers = _spans(self.numbers)
        if column is None:
            return [numbers]
        contents = contents_of(self._cells, column)
        cells = self._cell_spans.get(column, [])
        dates = _spans([*self.dates, *self.years])
        if contents.temporal:
            return [dates, cells, list(self.quoted), numbers]
        if contents.numeric or contents.digits:
            low, high = contents.range or (0, -1)
            inside = [each for each in self.numbers if low <= number_for(contents, each) <= high]
            return [cells, _spans(inside), numbers, list(self.quoted), self._months(contents)]
        parts = _runs(self.parts_of_cells.get(column, ()))
        shortened = list(shortened_spans(contents, self.tokens))
        coded = list(coded_spans(contents, self.tokens))
        return [cells, list(self.quoted), shortened, parts, self._names, dates, numbers, coded]

    def value(self, span: Span, column: Column | None) -> Value:
        span = self._trimmed(span)
        number = self._number_in(span)
        if column is None:
            return plain_number(number.amount) if number else self._text(span)
        contents = contents_of(self._cells, column)
        cell = self._cell(span, column)
        if cell is not None and (
            cell.likeness is Likeness.SYNONYM or not (contents.numeric and number)
        ):
            numeric = contents.numeric and DIGITS.fullmatch(cell.value)
            return plain_number(Decimal(cell.value)) if numeric else self._stored(cell, contents)
        if (named := self._date_in(span)) is not None:
            if contents.years and named.month:
                number = Number(*span, Decimal(named.year), short_year=named.year < 100)
            elif not contents.years and (dated := self._dated(contents, named)) is not None:
                return dated
        if number and contents.numeric:
            return number_for(contents, number)
        if number and (digits := self._digits(span, number, contents)) is not None:
            return digits
        guess = self._word_for(span, contents)
        return self._text(span) if guess is None else guess

    def text(self, span: Span) -> str:
        return self._text(self._trimmed(span))

    def _text(self, span: Span) -> str:
        return typed(self.question, *span)

    def _trimmed(self, span: Span) -> Span:
        """Without the quotation marks around it, or the end of the sentence after it."""
        first, last = span
        for opening, closing in self.quoted:
            if first >= opening and last <= closing:
                return span
        while last > first and self.tokens[last].plain in _SENTENCE_MARKS:
            if self.tokens[last].plain == "." and last + 1 < len(self.tokens):
                break  # "Acme Inc. and"
            last -= 1
        for opening, closing in self.quoted:
            if opening - 1 <= first <= closing and opening <= last <= closing + 1:
                return max(first, opening), min(last, closing)
        return first, last

    def _cell(self, span: Span, column: Column) -> CellMatch | None:
        matches = cells_of_span(self._cells, self._vocabulary, self.question, span)
        return next((match for match in matches if match.column is column), None)

    def _stored(self, cell: CellMatch, contents: Contents) -> Value:
        flag = TRUTH_WORDS.get(fold(cell.value)) if contents.numeric else None
        truth = None if flag is None else contents.truth(flag)
        return cell.value if truth is None else truth

    def _number_in(self, span: Span) -> Number | None:
        return next((each for each in self._all_numbers if _overlaps(each, span)), None)

    def _date_in(self, span: Span) -> Date | None:
        """A span that holds only the year of a date means that year."""
        for named in self.dates:
            if _overlaps(named, span):
                number = self._number_in(span)
                year = as_year(number) if number and span[1] - span[0] <= 1 else None
                words = [token for token in self.tokens[span[0] : span[1] + 1] if token.folded]
                alone = all(word.plain.isdecimal() or word.plain == "年" for word in words)
                return year if year and alone else named
        return next((year for year in self.years if _overlaps(year, span)), None)

    def _dated(self, contents: Contents, named: Date) -> Value | None:
        return date_for(contents, named) if contents.temporal else None

    def _digits(self, span: Span, number: Number, contents: Contents) -> str | None:
        """A number against a column of text, spelt as its cells are."""
        amount = number_for(contents, number)
        text = plain_script(self._text(span))
        if contents.digits or contents.years:
            stored = contents.digits.get(Decimal(str(amount)))
            keep = DIGITS.fullmatch(text) and Decimal(text) == Decimal(str(amount))
            width = {len(each) for each in contents.digits.values()}
            padded = len(width) == 1 and any(re.match(r"0\d", e) for e in contents.digits.values())
            return stored or (text if keep else str(amount)).zfill(width.pop() if padded else 0)
        only_number = all(
            number.first <= at <= number.last or _NUMBER_MARKS.fullmatch(self.tokens[at].plain)
            for at in range(span[0], span[1] + 1)
        )
        if only_number:
            for cell in self._cells.equal([str(amount)]).get(str(amount), ()):
                if cell.column is contents.column:
                    return cell.value
        return None

    def _word_for(self, span: Span, contents: Contents) -> Value | None:
        """A stored value that the span stands for without spelling it."""
        words = [token for token in self.tokens[span[0] : span[1] + 1] if token.folded]
        if not words:
            return None
        folded = fold(self._text(span))
        if folded in MONTHS and self._months(contents):
            month = MONTHS[folded]
            return month if contents.numeric else contents.digits.get(Decimal(month), str(month))
        if (code := code_for(contents, words)) is not None:
            return code
        return None if contents.numeric or contents.temporal else self._completed(folded, contents)

    def _completed(self, folded: str, contents: Contents) -> str | None:
        """The one cell that starts with these whole words: "芒果" gives '芒果TV'."""
        if len(folded) < 2 or is_country(folded):
            return None
        holders = self._cells.containing(folded, limit=2)
        own = [cell.value for cell in holders if cell.column is contents.column]
        if len(own) != 1 or not fold(own[0]).startswith(folded):
            return None
        rest = fold(own[0]).removeprefix(folded)
        # Chinese has no spaces to say that 张三 is not the start of 张三丰.
        same_name = rest and (not has_han(rest[0]) or GENERIC_CHINESE_ENDING.fullmatch(rest))
        return own[0] if same_name else None

    def _months(self, contents: Contents) -> list[Span]:
        if not (contents.named(r"month\b|月") and (contents.numeric or contents.digits)):
            return []
        return [(at, at) for at, token in enumerate(self.tokens) if token.folded in MONTHS]

    @cached_property
    def _cell_spans(self) -> dict[Column, list[Span]]:
        spans = defaultdict(list)
        for match in self.whole_cells:
            spans[match.column].append((match.first, match.last))
        return dict(spans)

    @cached_property
    def _names(self) -> list[Span]:
        """What looks like a name though the cells may lack it: whole, then word by word."""
        marked = [at for at in range(1, len(self.tokens)) if _looks_named(self.tokens, at)]
        return [*_runs(marked), *((at, at) for at in marked)]


def _looks_named(tokens: Sequence[Token], at: int) -> bool:
    word, before = tokens[at].plain, tokens[at - 1].plain
    return (
        before not in ".?!" if word[0].isupper() else before.lower() == "letter" and word.isalpha()
    )


def _spans(found: Sequence[Number | Date]) -> list[Span]:
    return [(each.first, each.last) for each in found]


def _overlaps(found: Number | Date, span: Span) -> bool:
    return found.first <= span[1] and span[0] <= found.last


def _runs(positions: Sequence[int]) -> list[Span]:
    def runs() -> Iterator[Span]:
        for _, group in groupby(enumerate(positions), key=lambda pair: pair[1] - pair[0]):
            run = [at for _, at in group]
            yield run[0], run[-1]

    return sorted(runs(), key=lambda span: span[0] - span[1])
