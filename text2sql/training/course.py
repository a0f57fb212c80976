"""The training examples, and which of them each step sees."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from torch.utils.data import Dataset

from text2sql.datasets import HELD_OUT_DATABASES, Dialogue, Split
from text2sql.errors import Text2SQLError, unknown_name
from text2sql.evaluation import BadGold, Gold
from text2sql.evaluation.hardness import LEVELS, hardness_of
from text2sql.graph.cache import Cache
from text2sql.model.base import Config, Model
from text2sql.model.reranker import Reranker
from text2sql.progress import progress_bar
from text2sql.sql import InexpressibleError
from text2sql.training.contrasts import Contrasts, Place

POOL = 32  # batches that are drawn together and sorted by size, to cut padding
STAGE_KEYS = ("until", "datasets", "hardness")


class Item(NamedTuple):
    lesson: Any
    dataset: str
    dialogue: Dialogue
    turn: int


def prepare(model: Model, splits: Sequence[Split], hold_out: bool) -> tuple[list[Item], list[str]]:
    """The examples, and where and why any other cannot be one."""
    turns = [
        (split.dataset, dialogue, turn)
        for split in splits
        for dialogue in split.dialogues
        if not (hold_out and dialogue.database.name in HELD_OUT_DATABASES)
        for turn in range(len(dialogue.turns))
    ]
    contrasts = Contrasts(model) if isinstance(model, Reranker) else None
    turns = contrasts.choose(turns) if contrasts else turns
    places = [(dialogue, turn) for _, dialogue, turn in turns]
    items, skipped = [], []
    with Cache() as cache, progress_bar("Preparing", len(turns)) as advance:
        lessons = contrasts.lessons(places, cache) if contrasts else _lessons(model, places, cache)
        for (dataset, dialogue, turn), lesson in zip(turns, lessons, strict=True):
            if isinstance(lesson, InexpressibleError):
                skipped.append(f"{dataset} {dialogue.place}, turn {turn + 1}: {lesson}")
            else:
                items.append(Item(lesson, dataset, dialogue, turn))
            advance(1)
    if not items:
        raise Text2SQLError("There is no usable training example. See why with: text2sql check")
    return items, skipped


def _lessons(model: Model, places: Sequence[Place], cache: Cache) -> Iterator[Any]:
    for dialogue, turn in places:
        try:
            yield model.lesson(dialogue, turn, cache)
        except InexpressibleError as error:
            yield error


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
        return [self.model.collate(part) for part in self._micro_batches(draws)]

    def _micro_batches(self, draws: list[Any]) -> Iterator[list[Any]]:
        """Parts that fit the memory limit, from draws in order of size."""
        while draws:
            largest = draws[-1].size
            count = max(1, self.max_pieces // largest)
            yield draws[-count:]
            draws = draws[:-count]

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
