"""What a trained model is like, apart from its accuracy."""

import time
from collections import defaultdict
from statistics import fmean, median
from typing import Any

import torch
from torch import Tensor, nn

from text2sql.datasets import Dialogue, Split
from text2sql.encoders.decay import Decay
from text2sql.encoders.losses import label_cosines
from text2sql.graph.builder import TURN_WINDOW
from text2sql.model.base import Model, Request
from text2sql.model.prediction import Predictor

TIMED_QUESTIONS = 7
DECAY_DIALOGUES = 16


def latency_ms(predictor: Predictor, split: Split) -> float:
    """The median for one new question, with no cached graph, on a database already in use."""
    dialogues = _on_commonest_database(split)
    seconds = []
    for dialogue in dialogues[:: max(1, len(dialogues) // TIMED_QUESTIONS)][: TIMED_QUESTIONS + 1]:
        started = time.perf_counter()
        predictor.rank([Request((dialogue.turns[0].question,), dialogue.database)])
        seconds.append(time.perf_counter() - started)
    return round(1000 * median(seconds[1:] or seconds), 1)  # the first warms up


@torch.no_grad()
def relation_cosines(model: Model) -> dict[str, Any] | None:
    """The mean is over all the encoder's embedding tables; the matrix is of its first."""
    encoder = getattr(model, "encoder", None)
    tables = label_cosines(encoder) if isinstance(encoder, nn.Module) else []
    if not tables or (size := len(tables[0])) < 2:
        return None
    apart = [table[~torch.eye(len(table), dtype=torch.bool)].abs() for table in tables]
    hundredths = (100 * tables[0]).round().int().tolist()
    return {
        "mean_absolute": round(torch.cat(apart).mean().item(), 4),
        "labels": model.label_names[-size:],
        # Below the diagonal: row i has i numbers.
        "hundredths": [" ".join(map(str, row[:i])) for i, row in enumerate(hundredths)],
    }


def decay_by_age(predictor: Predictor, split: Split) -> list[float] | None:
    """The mean weight that R²SQL gives a word, by how many turns ago it was said."""
    decay = next((part for part in predictor.model.modules() if isinstance(part, Decay)), None)
    if decay is None:
        return None
    weights: dict[int, list[float]] = defaultdict(list)

    def note(_: nn.Module, inputs: tuple[Tensor, ...], output: Tensor) -> None:
        _, ages, is_word = inputs  # type: ignore[assignment]
        for age, weight in zip(ages[is_word].tolist(), output[is_word].tolist(), strict=True):
            weights[age].append(weight)

    if split.multi_turn:
        dialogues = sorted(split.dialogues, key=lambda each: -len(each.turns))[:DECAY_DIALOGUES]
    else:  # single questions, asked one after another
        singles = _on_commonest_database(split)[:TURN_WINDOW]
        dialogues = [Dialogue(singles[0].database, tuple(d.turns[0] for d in singles), "")]
    with decay.register_forward_hook(note):
        predictor.rank(
            [
                Request(tuple(turn.question for turn in each.turns[:TURN_WINDOW]), each.database)
                for each in dialogues
                if each.turns
            ]
        )
    return [round(fmean(weights[age]), 4) for age in sorted(weights)]


def _on_commonest_database(split: Split) -> list[Dialogue]:
    by_database = defaultdict(list)
    for dialogue in split.dialogues:
        if dialogue.turns:
            by_database[dialogue.database.name].append(dialogue)
    return max(by_database.values(), key=len)
