"""Time the indexing and asking of a very long table and of a very wide schema.

Run with: python benchmarks/large_database.py FOLDER [--checkpoint DIR]
The databases are made in FOLDER once (about 350 MB), and used again by later runs.
"""

import argparse
import json
import os
import resource
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from text2sql.database import Database
from text2sql.datasets import load_split
from text2sql.evaluation.rows import equal_results
from text2sql.storage import atomic_file

RARE_VALUE = "Zebulon Quillfeather"
WIDE_QUESTIONS = {
    "How many telescopes are there?": [(3,)],
    "What are the names of the telescopes in Chile?": [("Condor",), ("Petrel",)],
    "What is the name of the telescope with the largest aperture?": [("Ibis",)],
    "Which country is Petrel in?": [("Chile",)],
    "What is the smallest aperture?": [(4.1,)],
    "How many telescopes does each country have?": [("Chile", 2), ("Spain", 1)],
}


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
    areas = ["sales", "payroll", "stock", "billing", "support", "fleet", "audit", "legal", "tax"]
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


def peak_megabytes(who: int) -> float:
    return resource.getrusage(who).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


@contextmanager
def timed(step: str) -> Iterator[None]:
    wall, processor = time.perf_counter(), time.process_time()
    yield
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    megabytes = peak_megabytes(resource.RUSAGE_SELF)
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


def first_answer(path: Path, checkpoint: str | None) -> None:
    """The whole `ask` command, from a new process and an empty cache."""
    command = [sys.executable, "-c", "from text2sql.cli import main; exit(main())", "ask", "--json"]
    command += [str(path), f"Which city does {RARE_VALUE.lower()} live in?"]
    command += ["--checkpoint", checkpoint] if checkpoint else []
    with TemporaryDirectory() as cache:
        start = time.perf_counter()
        output = subprocess.check_output(command, env=os.environ | {"TEXT2SQL_CACHE_DIR": cache})
        seconds = time.perf_counter() - start
    answer = json.loads(output)
    print(f"first answer on {path.name}\n  {answer['sql']}")
    print(f"  {seconds:.1f} s, {peak_megabytes(resource.RUSAGE_CHILDREN):.0f} MB")
    print(f"  rare value found: {RARE_VALUE in answer['sql']}")
    print(f"  right rows: {answer['rows'] == [['Tromsø']]}")


def warm_answers(wide: Path, checkpoint: str | None) -> None:
    """Each question is timed on its first asking, so that no cache of questions helps."""
    from text2sql import Answer, Parser

    parser = Parser.load(checkpoint)

    def ask_each(questions: list[tuple[str, Database]]) -> tuple[float, list[Answer]]:
        for database in {database for _, database in questions}:
            parser.ask("Show all the names.", database)
        times, answers = [], []
        for question, database in questions:
            start = time.perf_counter()
            answers.append(parser.ask(question, database))
            times.append(time.perf_counter() - start)
        return 1000 * median(times), answers

    dialogues = load_split("demo", "dev", Path()).dialogues
    usual, _ = ask_each([(each.turns[0].question, each.database) for each in dialogues])
    print(f"warm answers, median\n  the demo's {len(dialogues)} questions: {usual:.0f} ms")
    database = Database.open(wide)
    latency, answers = ask_each([(question, database) for question in WIDE_QUESTIONS])
    print(f"  {wide.name}: {latency:.0f} ms, {latency / usual:.1f} times the usual")
    for answer, expected in zip(answers, WIDE_QUESTIONS.values(), strict=True):
        is_right = equal_results(expected, answer.rows, ordered=False)
        print(f"    {'right' if is_right else 'wrong'}: {answer.question}  {answer.sql}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--checkpoint", help="default: the bundled model")
    options = parser.parse_args()
    wide, long = options.folder / "wide.sqlite", options.folder / "long.sqlite"
    for path, make in ((wide, make_wide_database), (long, make_long_database)):
        if not path.exists():
            make(path)
    # First, since a child's peak memory starts at its parent's.
    first_answer(long, options.checkpoint)
    with TemporaryDirectory() as cache:
        os.environ["TEXT2SQL_CACHE_DIR"] = cache
        measure(wide, "Condor")
        measure(long, RARE_VALUE)
        warm_answers(wide, options.checkpoint)


if __name__ == "__main__":
    main()
