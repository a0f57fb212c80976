"""Prints answers as a table, JSON or CSV. Names and cells stay text in each."""

import csv
import json
import logging
import re
import sys
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from text2sql.answer import Answer, plain_value

# What a terminal would obey, or what turns the text around it backwards.
CONTROL = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)")
SURROGATE = re.compile(r"[\ud800-\udfff]")
FORMULA = re.compile(r"\s*[-+=@＝＋－＠]|[\t\r]")
NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)
NARROWEST_COLUMN = 10  # in a terminal that cannot give each this many cells, lines run on instead
UNLIMITED_WIDTH = 1_000_000

logger = logging.getLogger(__name__)


def print_table(answer: Answer, is_one_of_many: bool = False) -> None:
    console = Console()
    if not console.is_terminal or console.width < NARROWEST_COLUMN * len(answer.columns):
        console.width = UNLIMITED_WIDTH

    def say(text: str, style: str) -> None:
        console.print(Text(_inert(text), style), soft_wrap=True)

    if is_one_of_many:
        say(f"> {answer.question}", "bold")
    say(answer.sql, "cyan")
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for position, name in enumerate(answer.columns):
        cells = (plain_value(row[position]) for row in answer.rows)
        is_numeric = all(isinstance(cell, int | float | None) for cell in cells)
        table.add_column(
            Text(_inert(name)), justify="right" if is_numeric else "left", overflow="fold"
        )
    for row in answer.rows:
        table.add_row(*map(_table_cell, row))
    console.print(table)
    count = len(answer.rows)
    say(f"{count:,} row{'s' * (count != 1)}, confidence {int(100 * answer.confidence)}%", "dim")
    for warning in answer.warnings:
        say(f"Warning: {warning}", "yellow")
    if not answer.confident:
        for other in answer.candidates[1:3]:
            say(f"Or ({int(100 * other.confidence)}%): {other.sql}", "dim")
    if is_one_of_many:
        console.print()


def print_json(answer: Answer, is_one_of_many: bool = False) -> None:
    print_json_line(answer.to_json())


def print_json_line(record: dict[str, Any]) -> None:
    text = json.dumps(record, ensure_ascii=False, allow_nan=False)
    for pattern in (CONTROL, SURROGATE, re.compile("[\u2028\u2029]")):
        text = pattern.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    print(text, flush=True)


def print_csv(answer: Answer, is_one_of_many: bool = False) -> None:
    """Only the rows go to standard output. Among many, each row starts with its question."""
    header, lead = (["question"], [answer.question]) if is_one_of_many else ([], [])
    rows = [[*header, *answer.columns], *([*lead, *row] for row in answer.rows)]
    csv.writer(sys.stdout, lineterminator="\n").writerows(map(_csv_cell, row) for row in rows)
    print(end="\n" * is_one_of_many, flush=True)
    logger.info("%s", answer.sql)
    for warning in answer.warnings:
        logger.warning("%s", warning)


def _table_cell(value: Any) -> Text:
    if value is None:
        return Text("NULL", "dim")
    # Twelve digits hide the noise of binary fractions. JSON and CSV keep them all.
    is_fraction = isinstance(plain := plain_value(value), float) and abs(plain) < 1e9
    return Text(f"{plain:.12g}" if is_fraction else _text(value))


def _csv_cell(value: Any) -> str:
    """A spreadsheet shows what follows an apostrophe as text, rather than running it."""
    text = "" if value is None else _text(value)
    return f"'{text}" if FORMULA.match(text) and not NUMBER.fullmatch(text) else text


def _text(value: Any) -> str:
    plain = plain_value(value)
    is_nested = isinstance(plain, list | dict)
    return _inert(json.dumps(plain, ensure_ascii=False) if is_nested else str(plain))


def _inert(text: str) -> str:
    return CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)
