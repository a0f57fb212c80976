"""Prediction files in the official format: one query a line, a blank line between dialogues."""

import logging
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby, islice
from pathlib import Path

from text2sql.datasets.split import Split
from text2sql.errors import Text2SQLError
from text2sql.evaluation.text import Unreadable, tokenize
from text2sql.storage import write_text

# A blank line would shift every later row. No scorer reads or runs this.
NO_PREDICTION = "SELECT"
_BREAK = re.compile(r"[\t\r\n]")

logger = logging.getLogger(__name__)


def read_predictions(path: str | Path, split: Split) -> list[str]:
    """One query for each turn. As in the official scorer, a line ends at its first tab."""
    try:
        text = Path(path).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise Text2SQLError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError:
        raise Text2SQLError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    lines = [line.strip().partition("\t")[0].rstrip() for line in text.rstrip().split("\n")]
    queries = [line for line in lines if line]
    if split.multi_turn:
        _check_dialogues(path, lines, split)
    elif len(queries) != _turn_count(split):
        remedy = "Give one query a line, in the split's order."
        if queries and "" in lines and len(queries) < _turn_count(split):
            remedy = (
                f"Line {lines.index('') + 1} is empty: "
                f"write {NO_PREDICTION} where there is no prediction."
            )
        raise Text2SQLError(
            f"{path} has {len(queries):,} queries, but {_describe(split)}. {remedy}"
        )
    return queries


def write_predictions(path: str | Path, split: Split, predictions: Sequence[str]) -> None:
    check_count(split, predictions)
    lines = (_one_line(sql, index) for index, sql in enumerate(predictions))
    blocks = [
        "".join(f"{line}\n" for line in islice(lines, len(dialogue.turns)))
        for dialogue in split.dialogues
        if dialogue.turns
    ]
    write_text(Path(path), "".join(block + "\n" * split.multi_turn for block in blocks))


def check_count(split: Split, predictions: Sequence[str]) -> None:
    if len(predictions) != _turn_count(split):
        raise Text2SQLError(
            f"There are {len(predictions):,} predictions, but {_describe(split)}. "
            "Give one for each question, in order."
        )


def _turn_count(split: Split) -> int:
    return sum(len(dialogue.turns) for dialogue in split.dialogues)


def _describe(split: Split) -> str:
    return f"{split.dataset} {split.name} has {_turn_count(split):,} questions"


def _check_dialogues(path: str | Path, lines: list[str], split: Split) -> None:
    remedy = "Give one query a line, and a blank line between dialogues only."
    runs = groupby(enumerate(lines, start=1), key=lambda numbered: bool(numbered[1]))
    blocks = [[number for number, _ in run] for filled, run in runs if filled]
    dialogues = [dialogue for dialogue in split.dialogues if dialogue.turns]
    for block, dialogue in zip(blocks, dialogues, strict=False):
        if len(block) != len(dialogue.turns):
            raise Text2SQLError(
                f"{path}, line {block[0]}: this dialogue has {len(block):,} queries, "
                f"but {dialogue.place} has {len(dialogue.turns)} turns. {remedy}"
            )
    if len(blocks) != len(dialogues):
        raise Text2SQLError(
            f"{path} has {len(blocks):,} dialogues, "
            f"but {split.dataset} {split.name} has {len(dialogues):,}. {remedy}"
        )


def _one_line(sql: str, index: int) -> str:
    sql = sql.strip()
    if not _BREAK.search(sql):
        return sql or NO_PREDICTION
    with suppress(Unreadable):
        # Leave comments out: on one line, they would swallow what follows.
        pieces, end = [], 0
        for token in tokenize(sql):
            source = sql[token.start : token.end + 1]
            if _BREAK.search(source) and source[0] in "'\"`[":
                logger.warning("Prediction %d: a quoted tab or line break became a space.", index)
            pieces.append(" " * (token.start > end) + source)
            end = token.end + 1
        sql = "".join(pieces)
    return _BREAK.sub(" ", sql).strip()
