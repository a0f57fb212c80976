"""From questions to one chosen query each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from pathlib import Path

import numpy as np
import torch

from text2sql.database import Database
from text2sql.datasets import Split
from text2sql.errors import Text2SQLError
from text2sql.graph.builder import TURN_WINDOW
from text2sql.graph.cache import Cache
from text2sql.language.example import Example
from text2sql.model.base import Candidate, Model, Request
from text2sql.model.checkpoint import load_checkpoint
from text2sql.model.hardware import choose_device, tune_memory, uses_bf16
from text2sql.model.reranker import Reranker
from text2sql.sql.judging import doubts, meaning
from text2sql.sql.value_doubts import value_doubts

CHUNK = 256  # requests whose graphs are held at once
DOUBT_COST = 5.0  # in log-probability


@dataclass
class Predictor:
    model: Model
    beam: int = 5
    device: str = "auto"
    precision: str = "auto"
    reranker: Model | str | Path | None = None  # a reranker, or its folder
    reranker_weight: float = 1.0

    def __post_init__(self) -> None:
        if not isinstance(self.beam, int) or self.beam < 1:
            raise Text2SQLError(f"The beam must be a whole number above 0, not {self.beam!r}.")
        weight = self.reranker_weight
        if not isinstance(weight, int | float) or not 0 <= weight < inf:
            raise Text2SQLError(f"reranker_weight must be a number from 0 up, not {weight!r}.")
        self._device = choose_device(self.device)
        self._bf16 = uses_bf16(self.precision, self._device)
        self.model.to(self._device).eval()
        self._reranker = _reranker(self.reranker).to(self._device).eval() if self.reranker else None
        tune_memory()

    def propose(
        self, requests: Sequence[Request], cache: Cache | None = None
    ) -> list[list[Candidate]]:
        """Each request's distinct candidates, likeliest first."""
        with torch.inference_mode(), torch.autocast(self._device.type, torch.bfloat16, self._bf16):
            beams = [_merged(found) for found in self.model.propose(requests, self.beam, cache)]
            if self._reranker:
                return self._reranker.rerank(requests, beams, self.reranker_weight)
        return beams

    def rank(
        self, requests: Sequence[Request], cache: Cache | None = None
    ) -> list[list[Candidate]]:
        """Each request's candidates. First is the answer: the best that the database accepts."""
        return [
            _accepted_first(_doubted(candidates, request), request.database)
            for request, candidates in zip(requests, self.propose(requests, cache), strict=True)
        ]

    def rank_split(
        self, split: Split, advance: Callable[[int], object] = lambda _: None
    ) -> list[list[Candidate]]:
        """One list for each turn, in order. The history is the model's own, never gold."""
        ranked: list[list[list[Candidate]]] = [[] for _ in split.dialogues]
        going = list(zip(split.dialogues, ranked, strict=True))
        with Cache() as cache:
            while going:
                for start in range(0, len(going), CHUNK):
                    chunk = going[start : start + CHUNK]
                    requests = [
                        Request(
                            tuple(
                                t.question for t in dialogue.turns[: len(done) + 1][-TURN_WINDOW:]
                            ),
                            dialogue.database,
                            done[-1][0] if done else None,
                        )
                        for dialogue, done in chunk
                    ]
                    for (_, done), found in zip(chunk, self.rank(requests, cache), strict=True):
                        done.append(found)
                    advance(len(chunk))
                going = [(each, done) for each, done in going if len(done) < len(each.turns)]
        return [turn for dialogue in ranked for turn in dialogue]

    def predict(self, split: Split, advance: Callable[[int], object] = lambda _: None) -> list[str]:
        return [candidates[0].sql for candidates in self.rank_split(split, advance)]


def _reranker(source: Model | str | Path) -> Reranker:
    model = source if isinstance(source, Model) else load_checkpoint(source)
    if not isinstance(model, Reranker):
        raise Text2SQLError(
            "The checkpoint given as the reranker is a parser. Train a reranker with: "
            "text2sql train experiment=reranker parser=RUN_DIR"
        )
    return model


def _merged(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Queries that say the same in another order pool their probability."""
    pooled: dict[object, Candidate] = {}
    for candidate in candidates:
        key = meaning(candidate.tree) if candidate.tree else candidate.sql
        if best := pooled.get(key):
            candidate = best._replace(score=float(np.logaddexp(best.score, candidate.score)))
        pooled[key] = candidate
    return sorted(pooled.values(), key=lambda candidate: -candidate.score)


def _doubted(candidates: list[Candidate], request: Request) -> list[Candidate]:
    """Likeliest first, once each doubt has lowered its candidate's score."""
    example = Example(request.questions[-TURN_WINDOW:], request.database, synonyms=request.synonyms)
    judged = []
    for candidate in candidates:
        if tree := candidate.tree:
            found = (*dict.fromkeys((*doubts(tree, example.schema), *value_doubts(tree, example))),)
            score = candidate.score - DOUBT_COST * len(found)
            candidate = candidate._replace(score=score, doubts=found)
        judged.append(candidate)
    return sorted(judged, key=lambda candidate: -candidate.score)


def _accepted_first(candidates: list[Candidate], database: Database) -> list[Candidate]:
    best = next((c for c in candidates if database.accepts(c.sql)), candidates[0])
    return [best, *(candidate for candidate in candidates if candidate is not best)]
