"""Hash tables from folded text to cell numbers, as sorted arrays.

An entry is one integer: a 32-bit hash above a 32-bit cell number. Millions of them build with one
sort, take eight bytes each and load without parsing. Hashes collide, so callers check each hit.
"""

import re
from collections.abc import Sequence
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from text2sql.database.folding import HAN_RANGES, SEPARATOR

Entries = NDArray[np.uint64]

_SHIFT = np.uint64(32)
_LOW_HALF = np.uint64(0xFFFFFFFF)
_MIXER = np.uint64(0x9E3779B1)
_HAN_CHARACTER = re.compile(f"([{HAN_RANGES}])")


def words_of(folded: bytes) -> list[bytes]:
    """Each Chinese character counts as a word, so that any run of them can be found."""
    if not folded.isascii():
        folded = " ".join(_HAN_CHARACTER.split(folded.decode())).encode()
    return folded.split()


def hashes(keys: Sequence[bytes]) -> Entries:
    return np.fromiter(map(crc32, keys), np.uint64, len(keys)) << _SHIFT


def phrase_hashes(words: Sequence[bytes]) -> Entries:
    """The hashes under which `word_entries` lists every cell that holds these words in a row."""
    single = hashes(words)
    return single if len(words) == 1 else _pairs(single)


def whole_entries(folded: bytes, first: int) -> Entries:
    """An entry for each of the joined cells, numbered from `first`."""
    keys = folded.split(SEPARATOR)
    return hashes(keys) | np.arange(first, first + len(keys), dtype=np.uint64)


def word_entries(folded: bytes, first: int) -> Entries:
    """An entry for each word, and each pair of neighbouring words, of the joined cells."""
    single = hashes(words_of(folded.replace(SEPARATOR, b" " + SEPARATOR + b" ")))
    boundary = single == hashes([SEPARATOR])
    cell = np.cumsum(boundary, dtype=np.uint64) + np.uint64(first)
    inside = ~(boundary[:-1] | boundary[1:])
    return np.concatenate([(single | cell)[~boundary], (_pairs(single) | cell[1:])[inside]])


def find(entries: Entries, wanted: Entries) -> dict[int, Entries]:
    """The cell numbers under each hash that has any, keyed by its position in `wanted`."""
    starts = entries.searchsorted(wanted)
    ends = entries.searchsorted(wanted | _LOW_HALF)
    return {
        position: entries[starts[position] : ends[position]] & _LOW_HALF
        for position in (ends > starts).nonzero()[0].tolist()
    }


def _pairs(single: Entries) -> Entries:
    return single[:-1] * _MIXER + single[1:]
