"""The numbers in a question: digits or words, with their signs, units and percent marks."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

import text_to_num

from text2sql.language import chinese
from text2sql.language.caching import RECENT_QUESTIONS
from text2sql.language.units import Unit, typed_unit
from text2sql.language.words import Token, tokenize

SCALES = {
    "dozen": 12,
    "hundred": 10**2,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
}
_SCALE_MARKS = {"k": 10**3, "K": 10**3, "M": 10**6, "mn": 10**6, "bn": 10**9}
_MONEY_MARKS = {"m": 10**6, "b": 10**9, "B": 10**9}  # without a currency, metres and seats
_OTHER_WORDS = {"once": "1", "single": "1", "twice": "2", "thrice": "3", "half": ".5", "半": ".5"}
_MAX_AMOUNT = 10**30
_CURRENCIES = frozenset("$€£¥₹₩")
_DIGITS = re.compile(r"(-?(?:\d[\d,]{0,30}(?:\.\d{1,30})?|\.\d{1,30}))([A-Za-z]*)")
_CHINESE_SCALE = re.compile("[十百千]?[万亿]+|[百千]")
_MIXED = re.compile(r"(?:[0-9]+[百千万亿]+)+[0-9]*")


class Number(NamedTuple):
    first: int
    last: int
    amount: Decimal
    scaled: bool = False  # typed with a unit such as "million" or 万
    percent: bool = False
    short_year: bool = False  # "10年" or "'98": a year, if the column holds years
    unit: Unit | None = None


def plain_number(amount: Decimal) -> int | float:
    return int(amount) if amount == amount.to_integral_value() else float(amount)


@lru_cache(maxsize=RECENT_QUESTIONS)
def find_numbers(question: str) -> tuple[Number, ...]:
    """In order. Positions count the question's own words."""
    tokens = tokenize(question)
    numbers: list[Number] = []
    for bare in sorted([*_single_words(tokens), *_english_phrases(tokens)]):
        if not numbers or bare.first > numbers[-1].last:
            whole = _mixed_numeral(bare, tokens) or _with_scale(bare, tokens)
            numbers.append(_with_marks(whole, tokens))
    return tuple(numbers)


def chinese_amount(numeral: str) -> Decimal | None:
    import cn2an

    try:
        amount = Decimal(cn2an.cn2an(numeral.replace("〇", "零"), "smart"))
    except ValueError, KeyError, OverflowError:
        return None
    return Decimal(str(plain_number(amount))) if abs(amount) < _MAX_AMOUNT else None


def _single_words(tokens: Sequence[Token]) -> Iterator[Number]:
    for at, token in enumerate(tokens):
        if digits := _DIGITS.fullmatch(token.plain):
            money = _MONEY_MARKS if _text(tokens, at - 1) in _CURRENCIES else {}
            scale = (_SCALE_MARKS | money).get(digits[2], 1)
            yield Number(at, at, Decimal(digits[1].replace(",", "")) * scale, scaled=scale > 1)
        elif token.folded in _OTHER_WORDS:
            yield Number(at, at, Decimal(_OTHER_WORDS[token.folded]))
        elif token.folded == "dozen":
            yield Number(at, at, Decimal(SCALES["dozen"]))
        elif chinese.NUMBER.fullmatch(token.plain):
            numeral = token.plain.removeprefix("百分之").replace("零下", "负")
            if (amount := chinese_amount(numeral)) is not None:
                percent = token.plain.startswith("百分之")
                yield Number(at, at, amount, scaled=numeral[-1] in "万亿", percent=percent)


class _Spoken(text_to_num.Token):
    def __init__(self, token: Token) -> None:
        self._token = token

    def text(self) -> str:
        return self._token.plain.lower()

    def not_a_number_part(self) -> bool:
        return self._token.folded.removesuffix("s") in SCALES and self._token.folded not in SCALES


def _english_phrases(tokens: Sequence[Token]) -> Iterator[Number]:
    for found in text_to_num.find_numbers([_Spoken(token) for token in tokens], "en", 0):
        if tokens[found.start].folded != "o":  # which the library reads as zero
            scaled = tokens[found.end - 1].folded in SCALES
            yield Number(found.start, found.end - 1, Decimal(str(found.value)), scaled)


def _mixed_numeral(number: Number, tokens: Sequence[Token]) -> Number | None:
    """Digits and Chinese units in turn: 1万5千, 2万5."""
    first = number.first
    for last in range(min(first + 5, len(tokens) - 1), first + 1, -1):
        text = "".join(token.plain for token in tokens[first : last + 1])
        if len(text) == tokens[last].end - tokens[first].start and _MIXED.fullmatch(text):
            amount = chinese_amount(text)
            return None if amount is None else Number(first, last, amount, scaled=True)
    return None


def _with_scale(number: Number, tokens: Sequence[Token]) -> Number:
    """Extend over "3 million", "half a million", "two and a half million" and "5 万"."""
    last, amount = number.last, number.amount
    if [_text(tokens, last + ahead) for ahead in (1, 2, 3)] == ["and", "a", "half"]:
        last, amount = last + 3, amount + Decimal("0.5")
    unit = last + 2 if (_text(tokens, last), _text(tokens, last + 1)) == ("half", "a") else last + 1
    scaled = number.scaled
    while amount < _MAX_AMOUNT and (scale := _scale(_text(tokens, unit))):
        last, unit, amount, scaled = unit, unit + 1, amount * scale, True
    return number._replace(last=last, amount=amount, scaled=scaled)


def _scale(word: str) -> Decimal | int | None:
    if _CHINESE_SCALE.fullmatch(word):
        return chinese_amount(f"1{word}") or chinese_amount(word)
    return SCALES.get(word.removesuffix("s"))


def _with_marks(number: Number, tokens: Sequence[Token]) -> Number:
    first, last, amount = number.first, number.last, number.amount
    before, after = _text(tokens, first - 1), _text(tokens, last + 1)
    if before in ("minus", "negative", "负", "零下"):
        first, amount = first - 1, -abs(amount)
    elif before in _CURRENCIES and _is_sign(tokens, first - 2):
        first, amount = first - 2, -amount
    percent = number.percent or before == "百分之" or after in ("%", "percent")
    marked = after in ("年", "年度", "年份") or (before in ("'", "’") and after != before)
    two_digits = len(tokens[number.first].plain) == 2
    short_year = marked and two_digits and 0 <= amount < 100
    return Number(first, last, amount, number.scaled, percent, short_year, _unit(number, tokens))


def _unit(number: Number, tokens: Sequence[Token]) -> Unit | None:
    """Of "$5", "180cm", "5 minutes", "a 5-minute song", "half an hour" and "两个小时"."""
    before, after = _text(tokens, number.first - 1), _text(tokens, number.last + 1)
    if before in _CURRENCIES:
        return typed_unit(before)
    digits = _DIGITS.fullmatch(tokens[number.last].plain)
    if digits and digits[2] and not number.scaled:
        return typed_unit(digits[2])
    is_half = number.amount == Decimal("0.5")
    is_filler = after in ("-", "个") or (is_half and after in ("a", "an"))
    return typed_unit(_text(tokens, number.last + 2) if is_filler else after)


def _is_sign(tokens: Sequence[Token], at: int) -> bool:
    """A dash that touches what follows it and not what precedes it: "-$5", unlike "$5-$9"."""
    if _text(tokens, at) != "-" or tokens[at].end != tokens[at + 1].start:
        return False
    return at == 0 or tokens[at - 1].end < tokens[at].start


def _text(tokens: Sequence[Token], at: int) -> str:
    return tokens[at].plain.lower() if 0 <= at < len(tokens) else ""
