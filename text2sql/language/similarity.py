"""Finds the tables and columns whose names mean what a question's words mean."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from text2sql.database import Schema
from text2sql.language.caching import RECENT_QUESTIONS, cached_per_owner
from text2sql.language.names import Item
from text2sql.language.script import plain_script
from text2sql.language.words import Span, tokenize

if TYPE_CHECKING:
    import numpy as np

CLOSE = 0.45
RELATED = 0.3
NEAREST_NAMES = 3
MAX_SPAN_WORDS = 3


class Embedder(Protocol):
    """Gives each text a unit vector, `[len(texts), d]`. Hashable, since its results are cached."""

    def __call__(self, texts: Sequence[str], /) -> "np.ndarray": ...


class Neighbour(NamedTuple):
    word: int  # among the question's own words
    item: Item
    close: bool


@cached_per_owner(maxsize=RECENT_QUESTIONS)
def neighbours(schema: Schema, embedder: Embedder, question: str) -> tuple[Neighbour, ...]:
    """Close ones first."""
    return ()
