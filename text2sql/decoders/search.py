"""One batched beam search, over legal actions only, for every decoder."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch

from text2sql.decoders.base import Decoder, History, Memory
from text2sql.encoders.attention import HIDDEN
from text2sql.graph.batch import FIRST_INPUT, Steps
from text2sql.sql import ActionSpace, Frontier, Step, Tree

MARGIN = 10.0  # a hypothesis this far below the best, in log-probability, is not worth a step


class Hypothesis(NamedTuple):
    score: float
    step: Step
    action: int  # the last one, in the batch's numbers
    row: int  # of its parent in the last step's tensors


class Beam:
    """The hypotheses of one example."""

    def __init__(
        self, space: ActionSpace, actions: np.ndarray, size: int, margin: float = MARGIN
    ) -> None:
        self.space = space
        self.actions = actions  # for each of the batch's actions, its number in `space`
        self.size, self.margin = size, margin
        self.open = [Hypothesis(0.0, space.start(), FIRST_INPUT, 0)]
        self.finished: list[tuple[float, Tree]] = []

    def extend(self, ranked: Sequence[tuple[float, int, int]]) -> None:
        """Take the best continuations, each a score, a row and an action."""
        parents, self.open = self.open, []
        best = max(ranked[0][0], *(score for score, _ in self.finished), HIDDEN / 2)
        for score, row, action in ranked[: self.size - len(self.finished)]:
            if score < best - self.margin:
                break
            step = self.space.advance(parents[row].step, int(self.actions[action]))
            if step.done:
                self.finished.append((score, step.state.tree()))
            else:
                self.open.append(Hypothesis(score, step, action, row))


def beam_search(
    decoder: Decoder, memory: Memory, beams: Sequence[Beam]
) -> list[list[tuple[float, Tree]]]:
    """Each example's finished trees with their log-probabilities, best first."""
    device, actions = memory["keys"].device, memory["keys"].size(1)
    active = list(beams)
    history: History | None = None
    while active:
        rows = max(len(beam.open) for beam in active)
        scores, steps = _stack(active, rows, actions)
        log_probabilities, history = decoder(Steps(*(s.to(device) for s in steps)), memory, history)
        totals = (log_probabilities[:, 0].cpu() + scores[:, None]).view(len(active), -1)
        best, places = totals.topk(min(active[0].size, totals.size(1)))
        for beam, values, found in zip(active, best.tolist(), places.tolist(), strict=True):
            beam.extend([(v, *divmod(at, actions)) for v, at in zip(values, found, strict=True)])
        going = [number for number, beam in enumerate(active) if beam.open]
        if len(going) < len(active):
            memory = {name: tensor[going] for name, tensor in memory.items()}
        active = [active[number] for number in going]
        next_rows = max((len(beam.open) for beam in active), default=0)
        parents = [
            number * rows + beam.open[min(row, len(beam.open) - 1)].row
            for number, beam in zip(going, active, strict=True)
            for row in range(next_rows)
        ]
        index = torch.tensor(parents, dtype=torch.long, device=device)
        history = [tensor.index_select(0, index) for tensor in history or ()]
    return [sorted(beam.finished, key=lambda found: -found[0]) for beam in beams]


def _stack(beams: Sequence[Beam], rows: int, actions: int) -> tuple[torch.Tensor, Steps]:
    """The next step of every hypothesis, padded to `rows` for each example."""
    total = len(beams) * rows
    scores = np.full(total, HIDDEN, np.float32)
    inputs = np.zeros((total, 1), np.int64)
    frontiers = np.zeros((total, 1, len(Frontier._fields)), np.int64)
    frontiers[..., -1] = -1
    distances = np.zeros((total, 1, beams[0].open[0].step.number + 1), np.int64)
    marks = np.zeros((total, 1, actions), np.uint8)
    for number, beam in enumerate(beams):
        for row, (score, step, action, _) in enumerate(beam.open, start=number * rows):
            scores[row], inputs[row] = score, action
            frontiers[row], distances[row] = step.frontier, step.tree_distances
            marks[row, 0, : len(beam.actions)] = step.marks[beam.actions]
    tensors = map(torch.from_numpy, (inputs, frontiers, distances, marks))
    return torch.from_numpy(scores), Steps(*tensors)
