"""Benchmarks and users' own question files, read as dialogues over databases."""

from text2sql.datasets.dataset import Dataset, datasets
from text2sql.datasets.loading import HELD_OUT_DATABASES, load_split, splits_present
from text2sql.datasets.split import Dialogue, Split, Turn

__all__ = [
    "HELD_OUT_DATABASES",
    "Dataset",
    "Dialogue",
    "Split",
    "Turn",
    "datasets",
    "load_split",
    "splits_present",
]
