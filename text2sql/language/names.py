"""Finds the tables and columns that a question's words name."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from text2sql.database import Column, Schema, Table, label_of
from text2sql.language.caching import RECENT_QUESTIONS, cached_per_owner
from text2sql.language.morphology import abbreviates, stem
from text2sql.language.script import has_han
from text2sql.language.synonyms import Synonyms, resolve
from text2sql.language.words import Token, tokenize

Item = Table | Column


class Match(StrEnum):
    """Strongest first."""

    EXACT = "exact"  # the word is in a run of words that spells the name
    SCATTERED = "scattered"  # every word of the name is somewhere in the question
    PARTIAL = "partial"  # the word is one of the name's
    SIMILAR = "similar"  # an abbreviation, a piece of a run-together name, or a typo


class NameMatch(NamedTuple):
    word: int  # among the question's own words
    item: Item
    match: Match


class NameIndex:
    """Inverted indexes over names, so that a question costs what it matches, not the schema."""

    def __init__(self, names: Sequence[tuple[Item, str]]) -> None:
        self._whole: dict[str, list[Item]] = defaultdict(list)
        self._by_stem: dict[str, list[tuple[Item, frozenset[str]]]] = defaultdict(list)
        self._by_word: dict[str, list[Item]] = defaultdict(list)
        self._beginnings: set[str] = set()  # of the keys of `_whole`
        for item, name in names:
            tokens = [token for token in tokenize(name) if token.folded]
            joined = "".join(token.folded for token in tokens)
            for key in dict.fromkeys((stem(joined), "".join(token.stem for token in tokens))):
                self._whole[key].append(item)
                self._beginnings.update(key[:end] for end in range(len(key) + 1))
            content = [token for token in tokens if not token.stop]
            stems = frozenset(token.stem for token in content)
            for each in stems:
                self._by_stem[each].append((item, stems))
            for token in content:
                self._by_word[token.folded].append(item)
        self._by_character: dict[str, list[str]] = defaultdict(list)
        for word in self._by_word:
            for character in _anchors(word):
                self._by_character[character].append(word)
        self.matches = lru_cache(RECENT_QUESTIONS)(self._matches)
        self._similar = lru_cache(16 * RECENT_QUESTIONS)(self._similar_items)

    def _matches(self, question: str) -> tuple[NameMatch, ...]:
        tokens = tokenize(question)
        found: dict[tuple[int, Item], Match] = {}
        for at, item, match in (*self._runs(tokens), *self._single_words(tokens)):
            found.setdefault((at, item), match)
        return tuple(NameMatch(at, item, match) for (at, item), match in found.items())

    def _runs(self, tokens: Sequence[Token]) -> Iterator[tuple[int, Item, Match]]:
        words = [at for at, token in enumerate(tokens) if token.folded or token.plain in ",，;?"]
        runs = []
        for first in range(len(words)):
            joined, stems, content = "", "", False
            # The question may split what the name runs together: "country code", "countrycode".
            for stop, at in enumerate(words[first:], first + 1):
                if not tokens[at].folded or self._beginnings.isdisjoint((joined, stems)):
                    break
                joined, stems = joined + tokens[at].folded, stems + tokens[at].stem
                content = content or not tokens[at].stop
                if content:
                    for key in dict.fromkeys((stem(joined), stems)):
                        if key in self._whole:
                            runs.append((words[first:stop], self._whole[key]))
        longest: dict[int, int] = {}
        for run, items in runs:
            if any(isinstance(item, Column) for item in items):
                longest.update((at, max(len(run), longest.get(at, 0))) for at in run)
        for run, items in sorted(runs, key=lambda each: -len(each[0])):
            # In "first name", a column called "name" is no longer an exact match.
            nested = all(longest.get(at, 0) > len(run) for at in run)
            for item in items:
                match = Match.PARTIAL if nested and isinstance(item, Column) else Match.EXACT
                yield from ((at, item, match) for at in run)

    def _single_words(self, tokens: Sequence[Token]) -> Iterator[tuple[int, Item, Match]]:
        content = [(at, token) for at, token in enumerate(tokens) if not token.stop]
        present = {token.stem for _, token in content}
        for at, token in content:
            holders = self._by_stem.get(token.stem, ())
            yield from ((at, item, Match.SCATTERED) for item, stems in holders if stems <= present)
            yield from ((at, item, Match.PARTIAL) for item, _ in holders)
            yield from ((at, item, Match.SIMILAR) for item in self._similar(token.folded))

    def _similar_items(self, word: str) -> tuple[Item, ...]:
        singular = word.removesuffix("s")
        known = stem(word) in self._by_stem
        near = (name for each in _anchors(singular) for name in self._by_character.get(each, ()))
        return tuple(
            item
            for name in dict.fromkeys(near)
            if _resembles(singular, name) or (not known and _mistypes(singular, name))
            for item in self._by_word[name]
        )


@cached_per_owner(maxsize=8)
def name_index(schema: Schema, synonyms: Synonyms | None) -> NameIndex:
    items: tuple[Item, ...] = (*schema.tables, *schema.columns)
    names = [(item, name) for item in items for name in (item.label, label_of(item.name))]
    return NameIndex(list(dict.fromkeys((*names, *resolve(schema, synonyms).names))))


def _anchors(word: str) -> list[str]:
    """Two words that resemble each other share one of these."""
    return list(dict.fromkeys(word)) if has_han(word) else [f"^{word[:1]}", f"{word[-4:]}$"]


def _resembles(word: str, name: str) -> bool:
    if has_han(word):
        return min(len(word), len(name)) > 1 and (word in name or name in word)
    if not word.isalpha():
        return False
    piece = len(word) >= 4 and (name.startswith(word) or name.endswith(word))
    return piece or abbreviates(name, word)


def _mistypes(word: str, name: str) -> bool:
    if len(word) < 5 or abs(len(word) - len(name)) > 2:
        return False
    from rapidfuzz.distance import OSA

    return OSA.distance(word, name.removesuffix("s"), score_cutoff=1) <= 1
