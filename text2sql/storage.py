"""Where files live, and how they are written without ever being half there."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path, user_data_path


def default_data_dir() -> Path:
    return Path(os.environ.get("TEXT2SQL_DATA_DIR") or user_data_path("text2sql"))


def cache_dir(topic: str) -> Path:
    """A cache folder that only this user can read, since it may hold database cells."""
    folder = Path(os.environ.get("TEXT2SQL_CACHE_DIR") or user_cache_path("text2sql")) / topic
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


@contextmanager
def atomic_file(path: Path) -> Iterator[Path]:
    """Yield a scratch path that replaces `path` once the block has written it whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{uuid4().hex}.partial")
    try:
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with atomic_file(path) as scratch:
        scratch.write_text(text, encoding="utf-8")
