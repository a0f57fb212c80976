"""Keeps a slow cell index on disk, as plain arrays that only this user can read."""

import json
import logging
from contextlib import suppress
from dataclasses import astuple
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from text2sql.database.cells import CellArrays, CellIndex, Profile
from text2sql.database.schema import Schema
from text2sql.storage import atomic_file, cache_dir

logger = logging.getLogger(__name__)

FORMAT = 1  # raise it when folding, hashing or the arrays change


def load_index(identity: str, version: str, schema: Schema) -> CellIndex | None:
    """The saved index, unless it is missing, out of date or damaged."""
    try:
        with np.load(_path(identity), allow_pickle=False) as saved:
            if saved["stamp"].item() != _stamp(version, schema):
                return None
            profiles = {
                schema.columns[index]: Profile(
                    tuple(samples), None if categories is None else tuple(categories), low, high
                )
                for index, samples, categories, low, high in json.loads(saved["profiles"].item())
            }
            return CellIndex(profiles, CellArrays(*(saved[name] for name in CellArrays._fields)))
    except OSError, EOFError, ValueError, KeyError, BadZipFile:
        return None


def save_index(identity: str, version: str, schema: Schema, index: CellIndex) -> None:
    """Replace the database's one cache file, so that deleted cells do not linger."""
    profiles = [(column.index, *astuple(profile)) for column, profile in index.profiles.items()]
    try:
        with atomic_file(_path(identity)) as scratch:
            scratch.touch(mode=0o600)
            with scratch.open("wb") as file:
                np.savez(
                    file,
                    stamp=_stamp(version, schema),
                    profiles=json.dumps(profiles).encode(),
                    **index.arrays._asdict(),
                )
    except OSError as error:
        logger.warning("The cell index was not cached (%s). Set TEXT2SQL_CACHE_DIR.", error)


def discard_index(identity: str) -> None:
    with suppress(OSError):
        _path(identity).unlink()


def _path(identity: str) -> Path:
    return cache_dir("cells") / f"{sha256(ascii(identity).encode()).hexdigest()[:32]}.npz"


def _stamp(version: str, schema: Schema) -> str:
    columns = [(column.table.name, column.name, column.type) for column in schema.columns]
    return sha256(ascii((FORMAT, version, columns)).encode()).hexdigest()
