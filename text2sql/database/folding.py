"""One spelling for all the ways in which a value can be typed."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Any

HAN_RANGES = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
HAN = re.compile(f"[{HAN_RANGES}]")
SEPARATOR = b"\0"

# Signs and decimal points hide behind two bytes that UTF-8 never uses while punctuation goes.
_MINUS = re.compile(rb"-(?<![\w.-]-)\$?(?=\.?\d)")
_POINT = re.compile(rb"\.(?=\d)(?<![A-Za-z.]\.)")
_BYTES = (
    SEPARATOR
    + bytes(ord(chr(code).lower()) if chr(code).isalnum() else 32 for code in range(1, 128))
    + bytes(range(128, 254))
    + b"-."
)

# NFKC would glue these to what precedes them: 10² is not 102, nor is Acme™ "acmetm".
_RAISED = re.compile(r"[²³¹¼-¾⁰-₉⅐-⅟](?<=\d.)|™")
_SPACE_BY_HAN = re.compile(f" (?:(?<=[{HAN_RANGES}] )|(?=[{HAN_RANGES}]))")
_UNMARKED = re.compile("[\u0300-\u036f\ufe00-\ufe0f\u00ad\u200c\u200d]")
# Unicode gives these no decomposition.
_RESPELLED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("−–‐", "-")
    | dict.fromkeys("€£¥", "$")
)


def fold(text: str) -> str:
    """Drop case, accents, width, Traditional forms, padding and punctuation.

    One space separates words, and none stands beside a Chinese character. Numbers keep their
    sign and decimal point.
    """
    return fold_joined([text]).decode()


def fold_joined(texts: Sequence[str]) -> bytes:
    """Fold many texts in one pass: UTF-8, with SEPARATOR between them."""
    joined = "\0".join(texts)
    has_han = False
    if not joined.isascii() or joined.count("\0") >= len(texts):
        joined = "\0".join(
            [(text if text.isascii() else _simplify(text)).replace("\0", " ") for text in texts]
        )
        has_han = bool(HAN.search(joined))
    folded = _POINT.sub(b"\xff", _MINUS.sub(b"\xfe", joined.encode())).translate(_BYTES)
    while b"  " in folded:
        folded = folded.replace(b"  ", b" ")
    folded = folded.replace(b" \0", SEPARATOR).replace(b"\0 ", SEPARATOR).strip(b" ")
    return _SPACE_BY_HAN.sub("", folded.decode()).encode() if has_han else folded


def _simplify(text: str) -> str:
    apart = _RAISED.sub(lambda found: " " + found[0].strip("™"), text)
    return unicodedata.normalize("NFKC", apart).translate(_CHARACTERS)


class _Characters(dict[int, str]):
    """Folds each character alone, so that part of a text folds as it does within the whole."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if HAN.match(character):
            folded = _to_simplified().convert(character)
        else:
            bare = _UNMARKED.sub("", unicodedata.normalize("NFD", character.casefold()))
            folded = "".join(
                each if each.isascii() or unicodedata.category(each)[0] in "LMN" else " "
                for each in unicodedata.normalize("NFC", bare).translate(_RESPELLED)
            )
        self[code] = folded
        return folded


_CHARACTERS = _Characters()


@cache
def _to_simplified() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")
