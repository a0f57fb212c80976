"""Finds the tables and columns whose names mean what a question's words mean.

Each word is matched with the nearest words of the schema's names, and each short span with the
nearest whole name. Ranks decide, since the scale of similarities differs from model to model.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from text2sql.database import Schema
from text2sql.language.caching import RECENT_QUESTIONS, cached_per_owner
from text2sql.language.morphology import STOP_WORDS
from text2sql.language.names import Item
from text2sql.language.script import has_han, plain_script
from text2sql.language.words import Span, Token, tokenize

MIN_WORD_SIMILARITY = 0.2
MIN_SPAN_SIMILARITY = 0.3
TIE = 0.05  # words this near to the best one count as well
MAX_SPAN_WORDS = 3

_CHINESE_FUNCTION_WORDS = sorted(filter(has_han, STOP_WORDS))


class Embedder(Protocol):
    """Gives each text a unit vector, `[len(texts), d]`. Hashable, since its results are cached."""

    def __call__(self, texts: Sequence[str], /) -> np.ndarray: ...


class Neighbour(NamedTuple):
    word: int  # among the question's own words
    item: Item
    close: bool  # every word of the name has a counterpart in the question
    similarity: float


@cached_per_owner(maxsize=RECENT_QUESTIONS)
def neighbours(schema: Schema, embedder: Embedder, question: str) -> tuple[Neighbour, ...]:
    """Close ones first."""
    names, tokens = _name_vectors(schema, embedder), tokenize(question)
    spans = list(_short_spans(tokens))
    if not spans or not names.words:
        return ()
    plain = plain_script(question)
    vectors = names.embed([plain[tokens[first].start : tokens[last].end] for first, last in spans])
    single = [row for row, (first, last) in enumerate(spans) if first == last]
    found = [
        *names.by_word([spans[row][0] for row in single], vectors[single]),
        *names.by_span(spans, vectors),
    ]
    return tuple(sorted(found, key=lambda neighbour: not neighbour.close))


class _NameVectors:
    def __init__(self, items: Sequence[Item], embedder: Embedder) -> None:
        self._embedder = embedder
        self._chinese = _unit(embedder(_CHINESE_FUNCTION_WORDS).mean(axis=0))
        holders: dict[str, list[tuple[Item, frozenset[str]]]] = defaultdict(list)
        namesakes: dict[str, list[Item]] = defaultdict(list)
        for item in items:
            words = [token.folded for token in tokenize(item.label) if not token.stop]
            for word in dict.fromkeys(words):
                holders[word].append((item, frozenset(words)))
            if words:
                namesakes[plain_script(item.label)].append(item)
        self.words, self._holders = list(holders), holders
        self._namesakes = list(namesakes.values())
        if self.words:
            self._word_vectors = self.embed(self.words)
            self._name_vectors = self.embed(list(namesakes))

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """All Chinese words share a direction that says only "Chinese", and hides their meaning."""
        vectors = self._embedder(texts)
        share = (vectors @ self._chinese) * np.array([has_han(text) for text in texts])
        return _unit(vectors - np.outer(share, self._chinese))

    def by_word(self, positions: Sequence[int], vectors: np.ndarray) -> Iterator[Neighbour]:
        scores = vectors @ self._word_vectors.T  # [question words, name words]
        floor = np.maximum(scores.max(axis=1, keepdims=True) - TIE, MIN_WORD_SIMILARITY)
        rows, columns = (scores >= floor).nonzero()
        matched = {self.words[column] for column in columns}
        for row, column in zip(rows, columns, strict=True):
            for item, words in self._holders[self.words[column]]:
                yield Neighbour(positions[row], item, words <= matched, float(scores[row, column]))

    def by_span(self, spans: Sequence[Span], vectors: np.ndarray) -> Iterator[Neighbour]:
        """Only the best span of each name, so that its neighbouring words stay unlinked."""
        scores = vectors @ self._name_vectors.T  # [spans, names]
        for row, name in enumerate(scores.argmax(axis=1)):
            score, (first, last) = float(scores[row, name]), spans[row]
            if score >= MIN_SPAN_SIMILARITY and scores[:, name].argmax() == row:
                for item in self._namesakes[name]:
                    yield from (Neighbour(at, item, False, score) for at in range(first, last + 1))


@cached_per_owner(maxsize=4)
def _name_vectors(schema: Schema, embedder: Embedder) -> _NameVectors:
    return _NameVectors((*schema.tables, *schema.columns), embedder)


def _short_spans(tokens: Sequence[Token]) -> Iterator[Span]:
    for first, opening in enumerate(tokens):
        for last, token in enumerate(tokens[first : first + MAX_SPAN_WORDS], first):
            if opening.stop or not token.folded or token.folded.isdecimal():
                break
            if not token.stop:
                yield first, last


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(min=1e-3)
