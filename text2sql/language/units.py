"""Units of measure, as questions type them and as the names of columns state them."""

from decimal import Decimal
from typing import NamedTuple


class Unit(NamedTuple):
    dimension: str
    size: Decimal


# Each unit's size, its words and its abbreviations.
_UNITS = {
    "time": [
        ("0.001", "millisecond 毫秒", "ms millis msec"),
        ("1", "second 秒 秒钟", "s sec secs"),
        ("60", "minute 分钟", "min mins"),
        ("3600", "hour 小时", "h hr hrs"),
        ("86400", "day 天", ""),
        ("604800", "week 周 星期", "wk wks"),
    ],
    "calendar": [("1", "month", "mo mos"), ("12", "year", "yrs")],
    "length": [
        ("0.001", "millimetre millimeter 毫米", "mm"),
        ("0.01", "centimetre centimeter 厘米", "cm"),
        ("1", "metre meter 米", "m"),
        ("1000", "kilometre kilometer 公里 千米", "km"),
        ("0.0254", "inch inches 英寸", ""),
        ("0.3048", "foot feet 英尺", "ft"),
        ("1609.344", "mile 英里", "mi"),
    ],
    "mass": [
        ("0.001", "milligram 毫克", "mg"),
        ("1", "gram 克", "g"),
        ("1000", "kilogram kilo 公斤 千克", "kg"),
        ("1000000", "tonne 吨", ""),
        ("453.59237", "pound 磅", "lb lbs"),
    ],
    "volume": [("0.001", "millilitre milliliter 毫升", "ml"), ("1", "litre liter 升", "l")],
    "data": [
        ("1", "byte 字节", ""),
        ("1000", "kilobyte", "kb"),
        ("1000000", "megabyte", "mb"),
        ("1000000000", "gigabyte", "gb"),
        ("1000000000000", "terabyte", "tb"),
    ],
    "money": [("0.01", "cent 美分", ""), ("1", "dollar euro 美元 欧元 元 $ € £", "")],
}
_ROWS = [
    (Unit(dimension, Decimal(size)), words.split(), short.split())
    for dimension, rows in _UNITS.items()
    for size, words, short in rows
]
_SINGULARS = {word: unit for unit, words, _ in _ROWS for word in words}
_PLURALS = {f"{word}s": unit for word, unit in _SINGULARS.items()}
_PLURALS |= {word: _SINGULARS[word] for word in ("feet", "inches")}
_ABBREVIATIONS = {word: unit for unit, _, short in _ROWS for word in short}
_TYPED = _SINGULARS | _PLURALS | _ABBREVIATIONS


def typed_unit(word: str) -> Unit | None:
    return _TYPED.get(word.lower())


def column_unit(words: list[str]) -> Unit | None:
    """The one unit that a name states: `minutes played` and `length km`, but not `start hour`.

    A rate, such as `hours per week`, has none.
    """
    named = [word for word in words if word in _TYPED]
    if len(named) != 1 or "per" in words:
        return None
    return _PLURALS.get(named[0]) or _ABBREVIATIONS.get(words[-1])


def convert(amount: Decimal, typed: Unit | None, stored: Unit | None) -> Decimal:
    if typed is None or stored is None or typed.dimension != stored.dimension or typed == stored:
        return amount
    return Decimal(f"{amount * typed.size / stored.size:.12g}")
