"""Time the opening and indexing of a very long table and of a very wide schema.

Run with: python benchmarks/large_database.py FOLDER
The databases are made in FOLDER once (about 350 MB), and used again by later runs.
"""

import argparse
import os
import resource
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from text2sql.database import Database
from text2sql.storage import atomic_file

RARE_VALUE = "Zebulon Quillfeather"


def make_long_database(path: Path, rows: int = 5_000_000) -> None:
    """Customers whose names and emails all differ. The last one is called RARE_VALUE."""
    _create(
        path,
        f"""
        CREATE TABLE customer (
            id INTEGER PRIMARY KEY, name TEXT, email TEXT, city TEXT, balance REAL
        );
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {rows - 1})
        INSERT INTO customer
        SELECT i, printf('Customer %08X', i * 2654435761 % 4294967296),
            'user' || i || '@example.com',
            CASE i % 3 WHEN 0 THEN 'Oslo' WHEN 1 THEN 'Rome' ELSE 'Lima' END, i % 99991 / 10.0
        FROM n;
        INSERT INTO customer VALUES ({rows}, '{RARE_VALUE}', 'zq@example.com', 'Tromsø', 12.5);
        """,
    )


def make_wide_database(path: Path) -> None:
    """100 tables of 20 columns. The last one, `telescope`, is unlike the others."""
    areas = ["sales", "payroll", "stock", "billing", "support", "fleet", "audit", "legal", "travel"]
    kinds = ["order", "entry", "batch", "report", "ticket", "plan", "claim", "note", "event"]
    script = []
    for area, kind in product(areas, [*kinds, "request", "review"]):
        fields = ", ".join(f"{kind}_text_{n} TEXT, {kind}_amount_{n} REAL" for n in range(9))
        script.append(f"CREATE TABLE {area}_{kind} (id INTEGER PRIMARY KEY, status TEXT, {fields})")
        for row in range(50):
            cells = ", ".join(f"'{area} {row} {n}', {row * n}" for n in range(9))
            script.append(f"INSERT INTO {area}_{kind} VALUES ({row}, 'open', {cells})")
    spare = ", ".join(f"setting_{n} REAL" for n in range(16))
    script += [
        f"CREATE TABLE telescope (id INTEGER PRIMARY KEY, {spare}, name TEXT, country TEXT,"
        " aperture REAL)",
        "INSERT INTO telescope (name, country, aperture) VALUES ('Condor', 'Chile', 8.2),"
        " ('Petrel', 'Chile', 4.1), ('Ibis', 'Spain', 10.4)",
    ]
    _create(path, ";".join(script))


def _create(path: Path, script: str) -> None:
    with atomic_file(path) as scratch, closing(sqlite3.connect(scratch)) as connection:
        connection.executescript(f"BEGIN; {script}; COMMIT")


@contextmanager
def timed(step: str) -> Iterator[None]:
    wall, processor = time.perf_counter(), time.process_time()
    yield
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"  {step:<24}{wall * 1000:>10.1f} ms{processor * 1000:>10.1f} ms CPU{megabytes:>6.0f} MB"
    )


def measure(path: Path, value: str) -> None:
    print(path.name)
    with timed("open and index"):
        cells = Database.open(path).cells
    print(f"  {len(cells.columns):,} columns, {len(cells):,} cells")
    del cells
    with timed("open again"):
        cells = Database.open(path).cells
    phrases = [value.lower(), *(f"phrase {n}" for n in range(99))]
    with timed("100 equal phrases"):
        found = cells.equal(phrases)
    with timed("10 containing calls"):
        for phrase in phrases[:10]:
            cells.containing(phrase)
    with timed("a word in most cells"):
        cells.containing("customer")
    print(f"  found: {[cell.value for cell in found[phrases[0]]]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    cases = [("wide", make_wide_database, "Condor"), ("long", make_long_database, RARE_VALUE)]
    with TemporaryDirectory() as cache:
        os.environ["TEXT2SQL_CACHE_DIR"] = cache
        for name, make, value in cases:
            path = folder / f"{name}.sqlite"
            if not path.exists():
                make(path)
            measure(path, value)


if __name__ == "__main__":
    main()
