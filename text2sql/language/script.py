"""Full-width and Traditional characters read as their plain forms, at the same offsets."""

import re
import unicodedata
from functools import lru_cache

from text2sql.database.folding import HAN, fold

_LOOKALIKES = {
    "−": "-",
    "–": "-",
    "，": "，",
}  # the Chinese comma lists, and is kept apart from ","
_WIDE_THOUSANDS = re.compile("(?<=[０-９])，(?=[０-９]{3})")


def has_han(text: str) -> bool:
    return HAN.search(text) is not None


def plain_script(text: str) -> str:
    """Half-width and Simplified, one character for one."""
    if text.isascii():
        return text
    return "".join(map(_plain_character, _WIDE_THOUSANDS.sub(",", text)))


@lru_cache(maxsize=16384)
def _plain_character(character: str) -> str:
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    plain = fold(character) if has_han(character) else unicodedata.normalize("NFKC", character)
    return plain if len(plain) == 1 else character
