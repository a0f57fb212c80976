"""What is timed: generated datasets of a chosen size, and a fixed sample of Spider."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, count, cycle, islice, product, zip_longest
from pathlib import Path
from random import Random
from typing import NamedTuple

from text2sql.datasets import Dialogue, Split, load_split
from text2sql.storage import default_data_dir, write_text

KINDS = ("customer", "store", "product", "supplier", "employee")
AREAS = ("north", "south", "east", "west", "old", "new", "online", "overseas", "partner")
TABLES = [*KINDS, *(f"{area}_{kind}" for area, kind in product(AREAS, KINDS))]
CITIES = ("Oslo", "Rome", "Lima", "Cairo", "Seoul", "Quito", "Perth")
TEMPLATES = {
    "How many {b}s have a rating above {n}?": "SELECT count(*) FROM {b} WHERE rating > {n}",
    "What are the names of {a}s in {city} with a budget below {n}?": (
        "SELECT name FROM {a} WHERE city = '{city}' AND budget < {n}"
    ),
    "For each city, what is the average budget of {b}s with a rating over {n}?": (
        "SELECT city, avg(budget) FROM {b} WHERE rating > {n} GROUP BY city"
    ),
    "Show the name of the {a} with the most {b}s whose budget is at least {n}.": (
        "SELECT A.name FROM {a} AS A JOIN {b} AS B ON A.id = B.{a}_id WHERE B.budget >= {n}"
        " GROUP BY A.id ORDER BY count(*) DESC LIMIT 1"
    ),
}
SAMPLE_DATABASES, SAMPLE_MAX_COLUMNS = 20, 100


class Work(NamedTuple):
    """No question is in both parts, so no cache of questions helps the timed one."""

    earlier: Split  # one question for each database, to warm up on
    timed: Split


@dataclass(frozen=True)
class Generated:
    """One database whose tables have six columns each, with questions on its first five."""

    folder: Path
    tables: int = 5
    rows: int = 1000  # in each table
    questions: int = 32

    @property
    def database(self) -> Path:
        return self.folder / "database" / "shop.sqlite"

    def write(self) -> None:
        self.database.parent.mkdir(parents=True)
        tables = TABLES[: self.tables]
        with closing(sqlite3.connect(self.database)) as connection, connection:
            for parent, table in zip([tables[0], *tables], tables, strict=False):
                connection.execute(
                    f"CREATE TABLE {table} (id INTEGER PRIMARY KEY, name TEXT, city TEXT,"
                    f" rating INTEGER, budget REAL, {parent}_id INTEGER REFERENCES {parent} (id))"
                )
                rows = (
                    (i, f"Ref{i * 7919:X}", CITIES[i % len(CITIES)], i % 400, i % 997, i // 3)
                    for i in range(self.rows)
                )
                connection.executemany(f"INSERT INTO {table} VALUES (?, ?, ?, ?, ?, ?)", rows)
        records = list(islice(self._records(), self.questions + 1))
        write_text(self.folder / "dev.json", json.dumps(records[1:]))
        write_text(self.folder / "all.json", json.dumps(records))

    def load(self) -> Work:
        split = load_split(str(self.folder), "all", Path())
        return Work(_of(split, split.dialogues[:1]), _of(split, split.dialogues[1:]))

    def _records(self) -> Iterator[dict[str, str]]:
        random, tables = Random(0), TABLES[: min(self.tables, len(KINDS))]
        for n, (question, query) in zip(count(10), cycle(TEMPLATES.items())):
            first = random.randrange(len(tables) - 1)
            slots = {"a": tables[first], "b": tables[first + 1], "city": random.choice(CITIES)}
            yield {
                "db_id": "shop",
                "question": question.format(n=n, **slots),
                "query": query.format(n=n, **slots),
            }


@dataclass(frozen=True)
class SpiderSample:
    """Training questions on 20 databases, each drawn in proportion to its number of questions."""

    questions: int = 60

    def load(self) -> Work:
        split = load_split("spider", "train", default_data_dir())
        groups: dict[str, list[Dialogue]] = defaultdict(list)
        for dialogue in Random(0).sample(split.dialogues, len(split.dialogues)):
            if len(dialogue.database.schema.columns) <= SAMPLE_MAX_COLUMNS:
                groups[dialogue.database.name].append(dialogue)
        chosen = islice(groups.values(), min(SAMPLE_DATABASES, self.questions))
        rounds = zip_longest(*(filter(_has_valid_gold, group) for group in chosen))
        earlier = next(rounds)
        timed = islice(filter(None, chain.from_iterable(rounds)), self.questions)
        return Work(_of(split, earlier), _of(split, timed))

    def write(self, path: Path) -> None:
        parts = {
            part: [
                {"db_id": d.database.name, "question": turn.question, "query": turn.gold}
                for d in split.dialogues
                for turn in d.turns
            ]
            for part, split in self.load()._asdict().items()
        }
        write_text(path, json.dumps(parts, indent=1))


Workload = Generated | SpiderSample


def _of(split: Split, dialogues: Iterable[Dialogue]) -> Split:
    return replace(split, dialogues=tuple(dialogues))


def _has_valid_gold(dialogue: Dialogue) -> bool:
    return dialogue.database.accepts(dialogue.turns[0].gold or "")
