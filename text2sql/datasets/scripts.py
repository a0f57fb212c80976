"""SQLite files built from `.sql` scripts."""

import sqlite3
import time
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from text2sql.errors import Text2SQLError
from text2sql.storage import atomic_file, cache_dir

MAX_SECONDS = 300
MAX_PAGES = 1 << 20  # of 4 KB each


def build_database(name: str, script: str) -> Path:
    """The cached file that `script` makes, built on first use. It can touch no other file."""
    digest = sha256(script.encode()).hexdigest()[:32]
    file = cache_dir("scripts") / digest / f"{name}.sqlite"
    if not file.exists():
        with atomic_file(file) as scratch, closing(sqlite3.connect(scratch)) as connection:
            _confine(connection)
            try:
                connection.executescript(script)
                connection.commit()
            except (sqlite3.Error, ValueError) as error:
                slow = str(error) == "interrupted"
                cause = f"it ran for over {MAX_SECONDS} seconds" if slow else error
                raise Text2SQLError(
                    f"The script of the database '{name}' failed: {cause}."
                    " It must be plain SQLite that uses no other file."
                ) from None
    return file


def _confine(connection: sqlite3.Connection) -> None:
    connection.executescript(
        f"PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF; PRAGMA max_page_count={MAX_PAGES}"
    )
    connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)  # stops ATTACH and VACUUM INTO
    # Dumps open with harmless pragmas, but others would lift the limits or move temporary files.
    connection.set_authorizer(
        lambda action, *_: (
            sqlite3.SQLITE_IGNORE if action == sqlite3.SQLITE_PRAGMA else sqlite3.SQLITE_OK
        )
    )
    deadline = time.monotonic() + MAX_SECONDS
    connection.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
