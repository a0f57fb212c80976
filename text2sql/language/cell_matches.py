"""Finds the cells that a question's words spell, outright or by another name."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from text2sql.database import CellIndex, Column
from text2sql.language.aliases import Aliases, aliases_of, holds_states
from text2sql.language.caching import RECENT_QUESTIONS, cached_per_owner
from text2sql.language.morphology import inflections
from text2sql.language.script import has_han, plain_script
from text2sql.language.words import Span, Token, quoted_spans, tokenize, typed

MAX_CELL_WORDS = 8  # a longer cell is found when it is quoted, or when the decoder points at it
_MAX_ALIAS_WORDS = 4

_KIND_COLUMN = re.compile("type|kind|categor|status|class|genre|description|role|position|title")
_NAME_COLUMN = re.compile(r"(?:first|last|middle|given|family|sur|fore|\b[fl]) ?name")
_PLACE_COLUMN = re.compile("continent|region|state|countr|city|location|origin|nation")
_PLACE_ADJECTIVE = re.compile("([a-z ]{3,}?)i?an")
GENERIC_CHINESE_ENDING = re.compile("(?:大学|公司|[省市县区州镇系学性生语文队类型色])$")
_SYMBOLS = re.compile(r"[+#]|(?<=\w)-$")


class Likeness(IntEnum):
    """Strongest first."""

    SYNONYM = 0
    SAME = 1
    ALIAS = 2


class CellMatch(NamedTuple):
    first: int  # among the question's own words
    last: int
    column: Column
    value: str
    likeness: Likeness


class _Guess(NamedTuple):
    """A spelling to look up for a span, and the columns in which it may count."""

    span: Span
    spelling: str
    likeness: Likeness = Likeness.ALIAS
    only: re.Pattern[str] | None = None
    never: re.Pattern[str] | None = None
    aliases: Aliases | None = None

    def accepts(self, column: Column, value: str) -> bool:
        if self.only and not self.only.search(column.label):
            return False
        if self.never and self.never.search(column.label):
            return False
        if self.aliases and not self.aliases.fits(self.spelling, column):
            return False
        if self.likeness is Likeness.ALIAS and self.spelling.isupper() and not self.aliases:
            return value.isupper()  # initials
        # Folding drops what tells "C++" from "C" and "A-" from "A".
        return _symbols(value) == _symbols(self.spelling)


class Vocabulary(NamedTuple):
    """What matching needs besides the cells."""

    states: bool  # whether any column holds states or provinces
    synonyms: tuple[tuple[Column, str, str], ...]  # column, stored value, phrase

    @classmethod
    def of(
        cls, columns: Sequence[Column], synonyms: tuple[tuple[Column, str, str], ...]
    ) -> "Vocabulary":
        return cls(any(map(holds_states, columns)), synonyms)


@cached_per_owner(maxsize=RECENT_QUESTIONS)
def whole_cells(cells: CellIndex, vocabulary: Vocabulary, question: str) -> tuple[CellMatch, ...]:
    """Longest and surest first."""
    tokens = tokenize(question)
    spans = dict.fromkeys((*_phrases(tokens), *quoted_spans(question)))
    matches = _match(cells, vocabulary, question, list(spans))
    return tuple(sorted(matches, key=lambda match: (match.first - match.last, match.likeness)))


@cached_per_owner(maxsize=16 * RECENT_QUESTIONS)
def cells_of_span(
    cells: CellIndex, vocabulary: Vocabulary, question: str, span: Span
) -> tuple[CellMatch, ...]:
    """Surest first."""
    return tuple(sorted(_match(cells, vocabulary, question, [span]), key=lambda m: m.likeness))


@cached_per_owner(maxsize=16 * RECENT_QUESTIONS)
def columns_containing(cells: CellIndex, word: str) -> tuple[Column, ...]:
    return tuple(dict.fromkeys(cell.column for cell in cells.containing(word, limit=1)))


def initials(words: Sequence[str]) -> str:
    return "".join(word[0] for word in words).upper()


def _phrases(tokens: Sequence[Token]) -> Iterator[Span]:
    for first, opening in enumerate(tokens):
        if not opening.folded:
            continue
        content = False
        for last, token in enumerate(tokens[first : first + MAX_CELL_WORDS], first):
            # A capital marks a function word as a value: "grade A", "The Who".
            content = content or not token.stop or (last > 0 and token.plain[0].isupper())
            if content and token.folded:
                yield first, last


def _match(
    cells: CellIndex, vocabulary: Vocabulary, question: str, spans: Sequence[Span]
) -> Iterator[CellMatch]:
    tokens = tokenize(question)
    guesses = [guess for span in spans for guess in _guesses(question, span, vocabulary.states)]
    found = cells.equal(dict.fromkeys(guess.spelling for guess in guesses))
    for guess in guesses:
        if guess.spelling in found:
            # Among cells that fold alike, the one nearest to what was typed comes first.
            near = sorted(found[guess.spelling], key=lambda c: _distance(c.value, guess.spelling))
            for column, value in near:
                if guess.accepts(column, value):
                    yield CellMatch(*guess.span, column, value, guess.likeness)
    if vocabulary.synonyms:
        meanings = _synonyms_by_stems(cells, vocabulary)
        for first, last in spans:
            for column, value in meanings.get(_stems(tokens[first : last + 1]), ()):
                yield CellMatch(first, last, column, value, Likeness.SYNONYM)


def _guesses(question: str, span: Span, states: bool) -> Iterator[_Guess]:
    text = typed(question, *span)
    yield _Guess(span, text, Likeness.SAME)
    tokens = [token for token in tokenize(question)[span[0] : span[1] + 1] if token.folded]
    if not 0 < len(tokens) <= _MAX_ALIAS_WORDS or tokens[-1].stop:
        return
    chinese = has_han(tokens[-1].folded)
    folded = ("" if chinese else " ").join(token.folded for token in tokens)
    known = aliases_of(plain_script(text), folded, states)
    for aliases in known:
        yield from (_Guess(span, name, aliases=aliases) for name in aliases.names)
    if tokens[0].stop:
        return
    if chinese:
        if len(bare := GENERIC_CHINESE_ENDING.sub("", folded)) > 1:
            yield _Guess(span, bare, never=_NAME_COLUMN)
        return
    # "Adams" is no plural of "Adam": a capitalised word inflects only in a column of kinds.
    only = None if tokens[-1].plain.islower() else _KIND_COLUMN
    start = folded.removesuffix(tokens[-1].folded)
    for form in inflections(tokens[-1].folded):
        yield _Guess(span, start + form, only=only, never=_NAME_COLUMN)
    if not known and (adjective := _PLACE_ADJECTIVE.fullmatch(folded)):
        for ending in ("", "a", "ia", "as"):  # European, African, Asian, Texan
            yield _Guess(span, adjective[1] + ending, only=_PLACE_COLUMN)
    if len(tokens) > 1 and all(token.folded.isalpha() for token in tokens):
        if len(tokens) == 2:
            yield _Guess(span, folded.replace(" ", ""), never=_NAME_COLUMN)
        content = [token.plain for token in tokens if not token.stop]
        if not known and all(word[0].isupper() for word in content):
            yield _Guess(span, initials(content), never=_NAME_COLUMN)


@cached_per_owner(maxsize=8)
def _synonyms_by_stems(
    cells: CellIndex, vocabulary: Vocabulary
) -> dict[str, list[tuple[Column, str]]]:
    stored = cells.equal(value for _, value, _ in vocabulary.synonyms)
    meanings: dict[str, list[tuple[Column, str]]] = {}
    for column, value, phrase in vocabulary.synonyms:
        spellings = [
            cell.value
            for cell in stored.get(value, ())
            if cell.column is column and _symbols(cell.value) == _symbols(value)
        ]
        nearest = min(spellings, key=lambda cell: _distance(cell, value), default=value)
        meanings.setdefault(_stems(tokenize(phrase)), []).append((column, nearest))
    return meanings


def _stems(tokens: Sequence[Token]) -> str:
    return "".join(token.stem for token in tokens)


def _symbols(text: str) -> list[str]:
    return _SYMBOLS.findall(plain_script(text).strip())


def _distance(cell: str, spelling: str) -> tuple[bool, bool, bool]:
    bare = cell.strip()
    return cell != spelling, bare != spelling, bare.casefold() != spelling.casefold()
