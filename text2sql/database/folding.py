"""One spelling for all the ways in which a value can be typed."""

import re
import unicodedata
from functools import cache
from typing import Any

HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f]")
_WORD = re.compile(r"(?:(?<![\w.])-(?=\.?\d))?(?:[^\W_]|\.(?=\d))+")
_ACCENTS = re.compile("[\u0300-\u036f]")


def fold(text: str) -> str:
    """Drop case, accents, width, padding and punctuation; one space separates words."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
        if HAN.search(text):
            text = _simplifier().convert(text)
    return " ".join(_WORD.findall(text.casefold()))


@cache
def _simplifier() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")
