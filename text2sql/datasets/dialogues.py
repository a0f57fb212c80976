"""Turns records of questions or dialogues into `Dialogue`s."""

import logging
from collections.abc import Callable, Iterator
from pathlib import Path

from text2sql.database import Database
from text2sql.datasets.records import Record, read_records
from text2sql.datasets.split import Dialogue, Turn
from text2sql.errors import Text2SQLError

DATABASE_KEYS = ("db_id", "database_id", "db", "database", "db_name")
QUESTION_KEYS = ("question", "utterance", "SpiderSynQuestion")
GOLD_KEYS = ("query", "sql", "gold", "gold_sql", "sql_query")
TURNS_KEYS = ("turns", "interaction")

log = logging.getLogger(__name__)


def read_dialogues(file: Path, open_database: Callable[[str], Database]) -> Iterator[Dialogue]:
    """Read one file, in which either every question has its query or none has."""
    databases: dict[str, Database] = {}
    without_turns: list[str] = []
    first_place: dict[bool, str] = {}  # of a turn with gold, and of one without
    for record in read_records(file):
        name = record.require(str, *DATABASE_KEYS)
        if name not in databases:
            try:
                databases[name] = open_database(name)
            except Text2SQLError as error:
                raise record.error(str(error)) from None
        turns = []
        for each in _turn_records(record):
            gold = (each.get(str, *GOLD_KEYS) or "").strip() or None
            turns.append(Turn(each.require(str, *QUESTION_KEYS), gold))
            first_place.setdefault(gold is not None, each.place)
        if len(first_place) > 1:
            raise Text2SQLError(
                f"{first_place[False]}: 'query' is missing or empty, though other questions"
                " in the file have one."
            )
        if turns:
            yield Dialogue(databases[name], tuple(turns), record.place)
        else:
            without_turns.append(record.place)
    if without_turns:
        log.warning("Left out dialogues that have no turns: %s.", ", ".join(without_turns))


def _turn_records(record: Record) -> list[Record]:
    turns = record.get(list, *TURNS_KEYS)
    if turns is None:
        return [record]
    return [Record.of(f"{record.place} turn {n}", turn) for n, turn in enumerate(turns, start=1)]
