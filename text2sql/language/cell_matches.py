"""Finds the cells that a question's words spell, outright or by another name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from text2sql.database import Cell, CellIndex, Column, Schema
from text2sql.language.aliases import aliases_of, holds_states
from text2sql.language.caching import RECENT_QUESTIONS, cached_per_owner
from text2sql.language.morphology import inflections, initials
from text2sql.language.script import has_han, plain_script
from text2sql.language.synonyms import Synonyms, resolve
from text2sql.language.words import Span, Token, forms_of, quoted_spans, tokenize

MAX_CELL_WORDS = 8  # a longer cell is found when it is quoted, or when the decoder points at it
_MAX_ALIAS_WORDS = 6

KIND_COLUMN = re.compile("type|kind|categor|status|class|genre|description|role|position|rank|code")
_NAME_COLUMN = re.compile(r"(?:first|last|middle|given|family|sur|fore|\b[fl]) ?name")
PLACE_COLUMN = re.compile("continent|region|state|countr|city|location|origin|nation")
_PLACE_ADJECTIVE = re.compile("([a-z ]{3,}?)i?an")
GENERIC_CHINESE_ENDING = re.compile("(?:大学|公司|[省市县区州镇系学性生语文队类型色])$")
_SYMBOLS = re.compile(r"(?<=[A-Za-z])(?:\++|[-#])(?!\w)(?<!\w{3}-)")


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


class _Respelling(NamedTuple):
    """Another spelling to look up for a span, and the columns in which it may count."""

    text: str
    only: re.Pattern[str] | None = None
    never: re.Pattern[str] | None = None
    capitals: bool = False  # the cell must be in capitals too

    def accepts(self, column: Column, value: str) -> bool:
        return (
            not (self.only and not self.only.search(column.label))
            and not (self.never and self.never.search(column.label))
            and not (self.capitals and not value.isupper())
        )


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """What matching needs besides the cells."""

    states: bool  # whether any column holds states or provinces
    synonyms: tuple[tuple[Column, str, str], ...]  # column, stored value, phrase


@cached_per_owner(maxsize=8)
def vocabulary_of(schema: Schema, synonyms: Synonyms | None) -> Vocabulary:
    return Vocabulary(any(map(holds_states, schema.columns)), resolve(schema, synonyms).values)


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


def _phrases(tokens: Sequence[Token]) -> Iterator[Span]:
    # A capital within a sentence marks a function word as a value: "grade A", "The Who".
    telling = [
        not token.stop
        or (token.plain[0].isupper() and at > 0 and tokens[at - 1].plain not in ".?!")
        for at, token in enumerate(tokens)
    ]
    for first, opening in enumerate(tokens):
        content = False
        for last in (
            range(first, min(first + MAX_CELL_WORDS, len(tokens))) if opening.folded else ()
        ):
            content = content or telling[last]
            if content and tokens[last].folded:
                yield first, last


def _match(
    cells: CellIndex, vocabulary: Vocabulary, question: str, spans: Sequence[Span]
) -> Iterator[CellMatch]:
    tokens = tokenize(question)
    if vocabulary.synonyms:
        meanings = _synonyms_by_stems(cells, vocabulary)
        for first, last in spans:
            for column, value in meanings.get(_stems(tokens[first : last + 1]), ()):
                yield CellMatch(first, last, column, value, Likeness.SYNONYM)
    plains = tuple(token.plain for token in tokens)
    texts = [question[tokens[first].start : tokens[last].end] for first, last in spans]
    others = [
        (first, last, respelling)
        for first, last in spans
        if last - first < _MAX_ALIAS_WORDS
        for respelling in _respellings(plains[first : last + 1], vocabulary.states)
    ]
    found = cells.equal([*texts, *(respelling.text for _, _, respelling in others)])
    for (first, last), text in zip(spans, texts, strict=True):
        if text in found:
            for column, value in _nearest_first(found[text], text):
                yield CellMatch(first, last, column, value, Likeness.SAME)
    for first, last, respelling in others:
        if respelling.text in found:
            for column, value in _nearest_first(found[respelling.text], respelling.text):
                if respelling.accepts(column, value):
                    yield CellMatch(first, last, column, value, Likeness.ALIAS)


@lru_cache(maxsize=65536)
def _respellings(span: tuple[str, ...], states: bool) -> tuple[_Respelling, ...]:
    words = [(plain, form) for plain in span if (form := forms_of(plain)).folded]
    dotted = "." in span and all(len(plain) == 1 and plain.isupper() for plain, _ in words)
    if not words or ((words[0][1].stop or words[-1][1].stop) and not dotted):
        return ()
    chinese = has_han(words[-1][0])
    folded = ("" if chinese else " ").join(form.folded for _, form in words)
    known = aliases_of("".join(plain for plain, _ in words), folded, states)
    named = [_Respelling(name, only=each.columns(name)) for each in known for name in each.names]
    if not chinese:
        content = [plain for plain, form in words if dotted or not form.stop]
        return (*named, *_english_respellings(content, folded, is_known=bool(known)))
    bare = GENERIC_CHINESE_ENDING.sub("", folded)
    return (*named, _Respelling(bare, never=_NAME_COLUMN)) if len(bare) > 1 else tuple(named)


def _english_respellings(content: list[str], folded: str, is_known: bool) -> Iterator[_Respelling]:
    start, space, last = folded.rpartition(" ")
    # "Adams" is no plural of "Adam": a capitalised word inflects only in a column of kinds.
    only = None if content[-1].islower() else KIND_COLUMN
    for form in inflections(last):
        yield _Respelling(start + space + form, only, never=_NAME_COLUMN)
    if not is_known and (adjective := _PLACE_ADJECTIVE.fullmatch(folded)):
        for ending in ("", "a", "ia", "as"):  # European, African, Asian, Texan
            yield _Respelling(adjective[1] + ending, only=PLACE_COLUMN)
    if len(content) > 1 and all(word.isalpha() for word in content):
        if len(content) == 2:
            yield _Respelling(folded.replace(" ", ""), never=_NAME_COLUMN)
        if not is_known and all(word[0].isupper() for word in content):
            yield _Respelling(initials(content), never=_NAME_COLUMN, capitals=True)


@cached_per_owner(maxsize=8)
def _synonyms_by_stems(
    cells: CellIndex, vocabulary: Vocabulary
) -> dict[str, list[tuple[Column, str]]]:
    stored = cells.equal(value for _, value, _ in vocabulary.synonyms)
    meanings: dict[str, list[tuple[Column, str]]] = {}
    for column, value, phrase in vocabulary.synonyms:
        own = [
            cell for cell in _nearest_first(stored.get(value, []), value) if cell.column is column
        ]
        nearest = own[0].value if own else value
        meanings.setdefault(_stems(tokenize(phrase)), []).append((column, nearest))
    return meanings


def _stems(tokens: Sequence[Token]) -> str:
    return "".join(token.stem for token in tokens)


def _nearest_first(cells: Sequence[Cell], text: str) -> list[Cell]:
    """Rank cells that fold alike, and tell "C++" from "C" and "A-" from "A" again."""

    def distance(cell: Cell) -> tuple[bool, ...]:
        bare = cell.value.strip()
        return cell.value != text, bare != text, bare.casefold() != text.casefold()

    symbols = _symbols(text)
    return sorted((cell for cell in cells if _symbols(cell.value) == symbols), key=distance)


def _symbols(text: str) -> list[str]:
    return _SYMBOLS.findall(plain_script(text).strip())
