"""One tokenisation for every encoder. Offsets always refer to the text as typed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from text2sql.database.folding import HAN, fold
from text2sql.errors import Text2SQLError
from text2sql.language.caching import RECENT_QUESTIONS
from text2sql.language.chinese import segment
from text2sql.language.morphology import STOP_WORDS, stem
from text2sql.language.script import plain_script

MAX_QUESTION_LENGTH = 2000

Span = tuple[int, int]  # the first and last word, inclusive

_LETTER = rf"(?:(?!{HAN.pattern})[^\W_]|[\u0300-\u036f])"
_TOKEN = re.compile(
    rf"""
    (?P<han>{HAN.pattern}+)
    | (?:(?<!{_LETTER})(?<![-.%年月日万亿])-)?                  # a sign, unlike the dash of a range
      (?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+|(?<!{_LETTER})\.\d+)(?:\.\d+)*{_LETTER}*
    | (?<={_LETTER})['’]s(?!{_LETTER})
    | [A-Z]{{1,2}}(?:\+\+?|[-\#])(?!{_LETTER}|-)                # C++, C#, AB-
    | {_LETTER}+(?:['’](?!s(?!{_LETTER})){_LETTER}+)*
    | [^\s\u200b-\u200f\ufeff]
    """,
    re.VERBOSE,
)
_QUOTED = re.compile(
    rf"""
    ["“”][^"“”]+["“”] | 「[^「」]+」 | 『[^『』]+』 | 《[^《》]+》 | `[^`]+`
    | (?<!{_LETTER})['‘](?:[^'‘’]|(?<={_LETTER})['’](?={_LETTER}))+['’](?!{_LETTER})
    """,
    re.VERBOSE,
)


class Forms(NamedTuple):
    folded: str
    stem: str
    stop: bool


class Token(NamedTuple):
    """A word of one text, wherever that text stands in a dialogue."""

    text: str
    start: int
    end: int
    plain: str  # half-width and Simplified
    folded: str  # empty for punctuation
    stem: str
    stop: bool  # a function word or punctuation


@dataclass(frozen=True, eq=False, slots=True)
class Word:
    index: int  # in `example.words`
    age: int  # 0 in the last question, 1 in the one before
    text: str
    start: int  # `start:end` are offsets in the word's own question
    end: int
    plain: str  # half-width and Simplified: the form to give a language model
    folded: str  # empty for punctuation
    stem: str
    stop: bool  # a function word or punctuation


def check_question(text: str) -> None:
    if len(text) > MAX_QUESTION_LENGTH:
        raise Text2SQLError(
            f"The question has {len(text):,} characters; the limit is {MAX_QUESTION_LENGTH:,}. "
            "Shorten it."
        )
    if not tokenize(text):
        raise Text2SQLError("The question is empty. Type a question about the database.")


@lru_cache(maxsize=4 * RECENT_QUESTIONS)
def tokenize(text: str) -> tuple[Token, ...]:
    plain = plain_script(text)
    return tuple(
        Token(text[start:end], start, end, plain[start:end], *forms_of(plain[start:end]))
        for start, end in _boundaries(plain)
    )


def covering(tokens: Sequence[Token | Word], start: int, end: int) -> Span | None:
    """The words that overlap the characters `start:end`."""
    inside = [at for at, token in enumerate(tokens) if token.start < end and start < token.end]
    return (inside[0], inside[-1]) if inside else None


def typed(question: str, first: int, last: int) -> str:
    tokens = tokenize(question)
    return question[tokens[first].start : tokens[last].end]


@lru_cache(maxsize=RECENT_QUESTIONS)
def quoted_spans(question: str) -> tuple[Span, ...]:
    """What stands between each pair of quotation marks."""
    tokens = tokenize(question)
    quotes = _QUOTED.finditer(plain_script(question))
    spans = (covering(tokens, quote.start() + 1, quote.end() - 1) for quote in quotes)
    return tuple(span for span in spans if span)


def _boundaries(plain: str) -> Iterator[tuple[int, int]]:
    for found in _TOKEN.finditer(plain):
        start = found.start()
        if not found["han"]:
            yield found.span()
            continue
        for word in segment(found[0], after_digit=plain[:start].rstrip()[-1:].isdecimal()):
            yield start, start + len(word)
            start += len(word)


@lru_cache(maxsize=65536)
def forms_of(plain: str) -> Forms:
    folded = fold(plain)
    acronym = len(plain) == 2 and plain.isupper() and plain.isalpha()  # "US" and "IT"
    return Forms(folded, stem(folded), not folded or (folded in STOP_WORDS and not acronym))
