"""The reranker's training examples: a parser's beams on training questions, marked by gold."""

import json
import logging
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from hashlib import sha256
from random import Random
from typing import Any

from text2sql.datasets import Dialogue
from text2sql.errors import Text2SQLError, unknown_name
from text2sql.evaluation import BadGold, Gold
from text2sql.graph.builder import TURN_WINDOW
from text2sql.graph.cache import Cache, digest, source_digest
from text2sql.model.base import Candidate, Config, Request
from text2sql.model.checkpoint import find_checkpoint, load_checkpoint
from text2sql.model.graph_parser import GraphParser
from text2sql.model.prediction import CHUNK, Predictor
from text2sql.model.reranker import Contrast, Reranker
from text2sql.model.wording import wording
from text2sql.sql import InexpressibleError, read_sql

log = logging.getLogger(__name__)

OPTIONS = ("beam", "margin", "max_questions")
SOURCES = ("sql", "decoders", "language", "model/wording.py", "training/contrasts.py")

Place = tuple[Dialogue, int]  # a dialogue and one of its turns


class Contrasts:
    def __init__(self, reranker: Reranker) -> None:
        self.reranker, self.config = reranker, reranker.config
        _check(self.config)
        self.options = self.config["candidates"]
        self.folder = find_checkpoint(self.config["parser"])

    def choose(self, turns: Sequence[Any]) -> list[Any]:
        """A fixed shuffle, so that a higher `max_questions` finds the earlier beams cached."""
        chosen = Random(0).sample(turns, len(turns))[: self.options["max_questions"]]
        log.info("Taking the parser's beams for %d of %d questions.", len(chosen), len(turns))
        return chosen

    def lessons(
        self, places: Sequence[Place], cache: Cache
    ) -> Iterator[Contrast | InexpressibleError]:
        """For each turn, its lesson or why it has none."""
        files = sorted(self.folder.glob("weights-*"))
        weights = [sha256(file.read_bytes()).hexdigest() for file in files]
        search = weights, self.options["beam"], self.options["margin"], source_digest(*SOURCES)
        for start in range(0, len(places), CHUNK):
            chunk = places[start : start + CHUNK]
            content = [(each.database.fingerprint, each.turns[: turn + 1]) for each, turn in chunk]
            packed = cache.packed(digest(search, content), partial(self._search, chunk, cache))
            for place, marked in zip(chunk, json.loads(zlib.decompress(packed)), strict=True):
                yield self._lesson(_questions(*place), **marked)

    @cached_property
    def _predictor(self) -> Predictor:
        parser = load_checkpoint(self.folder)
        if isinstance(parser, GraphParser):
            # A parser is so sure of its training data that the usual margin leaves no runner-up.
            parser.margin = self.options["margin"]
        config = self.config
        return Predictor(parser, self.options["beam"], config["device"], config["precision"])

    def _search(self, chunk: Sequence[Place], cache: Cache) -> bytes:
        requests = [
            Request(_questions(dialogue, turn), dialogue.database, _previous(dialogue, turn))
            for dialogue, turn in chunk
        ]
        beams = self._predictor.propose(requests, cache)
        marked = [_mark(*place, beam) for place, beam in zip(chunk, beams, strict=True)]
        return json.dumps(marked).encode()

    def _lesson(
        self, questions: tuple[str, ...], right: list[str], wrong: list[str], error: str
    ) -> Contrast | InexpressibleError:
        if error or not wrong:
            return InexpressibleError(error or "the parser's beam holds no wrong query")
        window = self.reranker.window
        if any(len(self.reranker.read(questions, query)) > window for query in right + wrong):
            return InexpressibleError(f"the questions and a query exceed {window} word pieces")
        return Contrast(questions, right, wrong)


def _check(config: Config) -> None:
    if not config.get("parser"):
        raise Text2SQLError("A reranker learns from a parser's beams. Add: parser=RUN_DIR")
    if config["train"]["hold_out"] or config["train"]["select"] != "last":
        raise Text2SQLError("A reranker has no score alone. Drop train.hold_out and train.select.")
    for key, value in config["candidates"].items():
        if key not in OPTIONS:
            raise unknown_name("key of candidates", key, OPTIONS)
        is_number = isinstance(value, int | float if key == "margin" else int)
        if not (is_number and value > 0) and (key, value) != ("max_questions", None):
            raise Text2SQLError(f"candidates.{key} must be a number above 0, not {value!r}.")


def _questions(dialogue: Dialogue, turn: int) -> tuple[str, ...]:
    return tuple(each.question for each in dialogue.turns[: turn + 1][-TURN_WINDOW:])


def _previous(dialogue: Dialogue, turn: int) -> Candidate | None:
    """Gold stands in for the parser's last answer, so that any turns can share a batch."""
    if turn and (gold := dialogue.turns[turn - 1].gold):
        with suppress(InexpressibleError):  # that turn is reported by itself
            return Candidate(gold, 0.0, read_sql(gold, dialogue.database.schema))
    return None


def _mark(dialogue: Dialogue, turn: int, beam: Sequence[Candidate]) -> dict[str, Any]:
    gold = Gold(dialogue.turns[turn].gold or "", dialogue.database)
    try:
        right = {wording(read_sql(gold.sql, dialogue.database.schema)): None}
        marks = [(wording(c.tree), _is_right(gold, c.sql)) for c in beam if c.tree]
    except (InexpressibleError, BadGold) as error:
        return {"right": [], "wrong": [], "error": str(error)}
    right |= {text: None for text, is_right in marks if is_right}
    wrong = {text: None for text, _ in marks if text not in right}
    return {"right": list(right), "wrong": list(wrong), "error": ""}


def _is_right(gold: Gold, sql: str) -> bool:
    try:
        return gold.exact_match(sql)
    except BadGold:  # beyond the official syntax
        return gold.strict_match(sql)
