"""Turns the turns of some datasets into training examples, on several cores."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from multiprocessing import current_process
from typing import Any, NamedTuple

import torch
from torch.utils.data import DataLoader

from text2sql.datasets import HELD_OUT_DATABASES, Dialogue, Split
from text2sql.errors import Text2SQLError
from text2sql.graph.cache import Cache, NotCached
from text2sql.model.base import Model
from text2sql.model.reranker import Reranker
from text2sql.progress import progress_bar
from text2sql.sql import InexpressibleError
from text2sql.training.contrasts import Contrasts, Place

TURNS_PER_WORKER = 200  # fewer do not repay its start
MAX_WORKERS = 8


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
    lessons = _contrasted(contrasts, places) if contrasts else _lessons(model, places)
    items, skipped = [], []
    for (dataset, dialogue, turn), lesson in zip(turns, lessons, strict=True):
        if isinstance(lesson, InexpressibleError):
            skipped.append(f"{dataset} {dialogue.place}, turn {turn + 1}: {lesson}")
        else:
            items.append(Item(lesson, dataset, dialogue, turn))
    if not items:
        raise Text2SQLError("There is no usable training example. See why with: text2sql check")
    return items, skipped


def _contrasted(contrasts: Contrasts, places: Sequence[Place]) -> Iterator[Any]:
    with Cache() as cache, progress_bar("Preparing", len(places)) as advance:
        for lesson in contrasts.lessons(places, cache):
            yield lesson
            advance(1)


def _lessons(model: Model, places: Sequence[Place]) -> list[Any]:
    lessons: list[Any] = [None] * len(places)
    missing = {}
    with Cache(computes=False) as cache, progress_bar("Loading", len(places)) as advance:
        for number, place in enumerate(places):
            try:
                lessons[number] = _lesson(model, place, cache)
            except NotCached:
                missing[number] = place
            advance(1)
    # Workers are forked here, so that they inherit no open cache and no progress bar.
    ready = _cached_by_workers(model, missing)
    with Cache() as cache, progress_bar("Preparing", len(missing)) as advance:
        for number in ready:
            lessons[number] = _lesson(model, places[number], cache)
            advance(1)
    return lessons


def _lesson(model: Model, place: Place, cache: Cache) -> Any:
    try:
        return model.lesson(*place, cache)
    except InexpressibleError as error:
        return error


def _cached_by_workers(model: Model, places: dict[int, Place]) -> Iterator[int]:
    """The number of each place, once a worker has left its lesson in the cache, if any can."""
    by_database = defaultdict(list)  # a database goes to one worker, so it is indexed once
    for number, (dialogue, _) in places.items():
        by_database[dialogue.database.name].append(number)
    workers = min(
        torch.get_num_threads(), len(by_database), len(places) // TURNS_PER_WORKER, MAX_WORKERS
    )
    if workers < 2 or sys.platform != "linux" or current_process().daemon:
        return iter(places)

    def fill_cache(numbers: list[int]) -> list[int]:
        # The main process meets any error again, and reports it.
        with suppress(Exception), Cache() as cache:
            for number in numbers:
                _lesson(model, places[number], cache)
        return numbers

    tasks: Any = sorted(by_database.values(), key=len, reverse=True)
    loader = DataLoader(
        tasks,
        batch_size=None,
        collate_fn=fill_cache,
        num_workers=workers,
        multiprocessing_context="fork",
        generator=torch.Generator(),
        in_order=False,
    )
    return chain.from_iterable(iter(loader))
