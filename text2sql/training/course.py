"""Which of the training examples each step sees."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

from torch.utils.data import Dataset

from text2sql.errors import Text2SQLError, unknown_name
from text2sql.evaluation import BadGold, Gold
from text2sql.evaluation.hardness import LEVELS, hardness_of
from text2sql.model.base import Config, Model
from text2sql.model.padding import similar_sizes
from text2sql.training.preparing import Item

POOL = 32  # batches that are drawn together and sorted by size, to cut padding
STAGE_KEYS = ("until", "datasets", "hardness")


def stage_lessons(items: Sequence[Item], stage: Config) -> list[Any]:
    for key in stage.keys() - STAGE_KEYS:
        raise unknown_name("key of train.stages", key, STAGE_KEYS)
    for level in set(stage.get("hardness", ())) - set(LEVELS):
        raise unknown_name("hardness", level, LEVELS)
    lessons = [
        item.lesson
        for item in items
        if "datasets" not in stage or item.dataset in stage["datasets"]
        if "hardness" not in stage or _hardness(item) in stage["hardness"]
    ]
    if not lessons or not 0 < stage.get("until", 0) <= 1:
        raise Text2SQLError(
            f"The stage {stage} needs `until` between 0 and 1, and some example that fits it."
        )
    return lessons


def _hardness(item: Item) -> str:
    with suppress(BadGold):
        gold = Gold(item.dialogue.turns[item.turn].gold or "", item.dialogue.database)
        return hardness_of(gold.query)
    return LEVELS[-1]  # beyond the official syntax


def micro_batches(model: Model, draws: Sequence[Any], max_pieces: int) -> list[Any]:
    """One step's examples, in parts that fit the memory limit."""
    groups = similar_sizes([draw.size for draw in draws], max_pieces)
    return [model.collate([draws[index] for index in group]) for group in groups]


@dataclass
class Course(Dataset):
    """`course[step]` is this process's micro-batches. It depends on the seed and the step alone."""

    model: Model
    stages: list[tuple[int, list[Any]]]  # the step that ends each, and its lessons
    batch_size: int
    max_pieces: int
    seed: int
    process: int = 0
    processes: int = 1

    def __post_init__(self) -> None:
        self._pool = lru_cache(1)(self._draw_pool)
        self._order = lru_cache(2)(self._shuffle)

    def __getitem__(self, step: int) -> list[Any]:
        stage = next(number for number, (end, _) in enumerate(self.stages) if step < end)
        pool, place = divmod(step - (self.stages[stage - 1][0] if stage else 0), POOL)
        draws = self._pool(stage, pool)[place][self.process :: self.processes]
        return micro_batches(self.model, draws, self.max_pieces)

    def _draw_pool(self, stage: int, pool: int) -> list[list[Any]]:
        lessons = self.stages[stage][1]
        size = POOL * self.batch_size
        random = Random(f"{self.seed} {stage} pool {pool}")
        places = (divmod(place, len(lessons)) for place in range(pool * size, (pool + 1) * size))
        draws = [self.model.draw(lessons[self._order(stage, e)[i]], random) for e, i in places]
        draws.sort(key=lambda draw: draw.size)
        batches = [draws[at : at + self.batch_size] for at in range(0, size, self.batch_size)]
        random.shuffle(batches)
        return batches

    def _shuffle(self, stage: int, epoch: int) -> list[int]:
        count = len(self.stages[stage][1])
        return Random(f"{self.seed} {stage} epoch {epoch}").sample(range(count), count)
