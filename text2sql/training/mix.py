"""What `data.train` names: datasets, their splits, and how much of each."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from text2sql.datasets import Split, dataset_and_split, load_split
from text2sql.errors import Text2SQLError

Config = dict[str, Any]


class Part(NamedTuple):
    dataset: str
    split: str
    share: float


def parts_of(config: Config) -> list[Part]:
    return [_part(entry) for entry in config["data"]["train"]]


def training_splits(config: Config) -> list[Split]:
    """A share of a split is a random sample of its dialogues, which depends on the seed alone."""
    random, splits = Random(config["seed"]), []
    for dataset, name, share in parts_of(config):
        split = load_split(dataset, name, Path(config["data_dir"]))
        if share < 1 and split.dialogues:
            chosen = random.sample(split.dialogues, max(1, round(share * len(split.dialogues))))
            split = replace(split, dialogues=tuple(chosen))
        splits.append(split)
    return splits


def _part(entry: str) -> Part:
    """`NAME`, `NAME:SPLIT`, or either with `*SHARE`."""
    found = re.fullmatch(r"(.+?)\s*\*\s*(-?\d*\.?\d+)", entry)
    source, share = (found[1], float(found[2])) if found else (entry, 1.0)
    if not 0 < share <= 1:
        raise Text2SQLError(
            f"The share in data.train's '{entry}' must be above 0 and at most 1. To count a "
            "dataset twice, list it twice."
        )
    dataset, split = dataset_and_split(source, "train")
    if split in ("dev", "test"):
        raise Text2SQLError(f"data.train names '{entry}', which is for testing. Remove it.")
    return Part(dataset, split, share)
