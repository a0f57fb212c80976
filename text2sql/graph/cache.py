"""Preprocessing results on disk, keyed by everything that they were computed from."""

import inspect
import json
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, Self

from text2sql.storage import cache_dir

PACKAGE = Path(__file__).parent.parent
WRITE_EVERY = 5000


def digest(*parts: Any) -> bytes:
    return blake2b(json.dumps(parts, default=repr).encode(), digest_size=12).digest()


@cache
def source_digest(*sources: str | Callable[..., Any]) -> bytes:
    """Of files or folders of this package, and of the files that define these functions."""
    texts = []
    for source in sources:
        if isinstance(source, str):
            path = PACKAGE / source
            texts += [file.read_bytes() for file in sorted(path.glob("*.py")) or [path]]
        else:
            file = Path(inspect.getfile(source))
            # A function typed into a notebook has no file, so it gets no lasting key.
            texts.append(file.read_bytes() if file.is_file() else repr(source).encode())
    return digest(texts)


class NotCached(Exception):
    """From a cache that does not compute what it lacks."""


class Cache:
    """Compressed bytes in SQLite, whose locking lets several runs share one cache."""

    def __init__(self, computes: bool = True) -> None:
        self._computes = computes
        self._connection = sqlite3.connect(cache_dir("graphs") / "graphs.sqlite", timeout=600)
        self._connection.execute(
            "CREATE TABLE IF NOT EXISTS entry (key BLOB PRIMARY KEY, value BLOB) WITHOUT ROWID"
        )
        self._pending: dict[bytes, bytes] = {}

    def packed(self, key: bytes, compute: Callable[[], bytes]) -> bytes:
        """The entry, still compressed: a training set stays in memory in this form."""
        found = self._connection.execute("SELECT value FROM entry WHERE key = ?", [key]).fetchone()
        if found:
            return found[0]
        if not self._computes:
            raise NotCached
        value = self._pending[key] = zlib.compress(compute(), 1)
        if len(self._pending) >= WRITE_EVERY:
            self._write()
        return value

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with closing(self._connection):
            self._write()

    def _write(self) -> None:
        with self._connection:
            self._connection.executemany(
                "INSERT OR IGNORE INTO entry VALUES (?, ?)", self._pending.items()
            )
        self._pending.clear()
