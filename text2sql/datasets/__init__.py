"""Benchmarks and users' own question files, read as dialogues over databases."""

from text2sql.datasets.dataset import Dataset, datasets
from text2sql.datasets.downloading import download
from text2sql.datasets.loading import (
    HELD_OUT_DATABASES,
    dataset_and_split,
    load_split,
    splits_present,
)
from text2sql.datasets.records import Record, read_records
from text2sql.datasets.scripts import build_database
from text2sql.datasets.split import Dialogue, Split, Turn

__all__ = [
    "HELD_OUT_DATABASES",
    "Dataset",
    "Dialogue",
    "Record",
    "Split",
    "Turn",
    "build_database",
    "dataset_and_split",
    "datasets",
    "download",
    "load_split",
    "read_records",
    "splits_present",
]
