"""A row is the records of one model's seeds."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from text2sql.benchmark.records import Record, flat

log = logging.getLogger(__name__)

USUAL_ORDER = ("none", "rat", "lgesql", "s2sql", "r2sql")
# Runs that differ only in these are seeds of one model.
UNIMPORTANT = ("seed", "device", "precision", "data.split", "train.workers", "train.save_minutes")


@dataclass
class Row:
    name: str
    label: str  # the name, and what tells it from a namesake
    records: list[Record] = field(default_factory=list)
    problems: list[tuple[str, str]] = field(default_factory=list)  # status and cause

    def scores(self, test: str) -> list[Record]:
        return [record["scores"][test] for record in self.records if test in record["scores"]]

    def values(self, key: str) -> list[Any]:
        return [record[key] for record in self.records if record.get(key) is not None]

    def mean(self, key: str) -> float | None:
        return fmean(values) if (values := self.values(key)) else None

    @property
    def status(self) -> str:
        return self.problems[0][0] if self.problems else "finished"


def make_rows(records: Iterable[Record], order: Sequence[str] = ()) -> list[Row]:
    """The rows named in `order` come first, with or without records."""
    namesakes: dict[str, list[Record]] = {name: [] for name in order}
    for record in sorted(_told_apart(list(records)), key=_usual_place):
        namesakes.setdefault(record["name"], []).append(record)
    return [row for name, found in namesakes.items() for row in _split(name, found)]


def _usual_place(record: Record) -> tuple[Any, ...]:
    encoder = record["encoder"]
    place = USUAL_ORDER.index(encoder) if encoder in USUAL_ORDER else len(USUAL_ORDER)
    return place, record["name"] != encoder, record["name"], record["seed"]


def _told_apart(records: list[Record]) -> list[Record]:
    """Test sets of one name but other questions get names of their own."""
    digests = defaultdict(set)
    for record in records:
        for test, score in record["scores"].items():
            digests[test].add(score["digest"])

    def named(test: str, score: Record) -> str:
        return f"{test} ({score['digest'][:6]})" if len(digests[test]) > 1 else test

    return [
        r | {"scores": {named(*each): each[1] for each in r["scores"].items()}} for r in records
    ]


def _split(name: str, records: list[Record]) -> list[Row]:
    """Namesakes with other settings are other models, never more seeds."""
    configs = [flat(record["config"]) for record in records]
    keys = [
        key
        for key in (configs[0] if configs else ())
        if key not in UNIMPORTANT and len({each[key] for each in configs if key in each}) > 1
    ]
    models: dict[tuple[str | None, ...], dict[int, Record]] = defaultdict(dict)
    for record, config in zip(records, configs, strict=True):
        seeds = models[tuple(map(config.get, keys))]
        # A run that is given twice counts once.
        scores = seeds.get(record["seed"], record)["scores"]
        if any(scores.get(test, score) != score for test, score in record["scores"].items()):
            log.warning("Two records of %s differ. Only the last one is counted.", record["id"])
        seeds[record["seed"]] = record | {"scores": scores | record["scores"]}
    telling = [i for i in range(len(keys)) if len({values[i] for values in models}) == len(models)]
    shown = sorted(telling, key=lambda i: keys[i] != "data.name")[:1] or range(len(keys))
    rows = []
    for values, seeds in models.items():
        apart = ", ".join(f"{keys[i]}={values[i]}".removeprefix("data.name=") for i in shown)
        rows.append(Row(name, f"{name} ({apart})" if apart else name, list(seeds.values())))
    return rows or [Row(name, name)]
