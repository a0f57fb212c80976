"""The record of one run: small, free of local paths, and enough for every table and test."""

import json
import re
from collections.abc import Iterable, Iterator
from operator import itemgetter
from pathlib import Path
from typing import Any

from text2sql import settings
from text2sql.errors import Text2SQLError
from text2sql.evaluation import ScoredExample, Scores
from text2sql.storage import write_text

Record = dict[str, Any]

FORMAT = 1
RECORDS = "records"  # within the benchmark's folder
MEASURES = ("exact_match", "execution")
REQUIRED = ("id", "name", "key", "command", "commit", "encoder", "decoder", "lm", "seed", "config")
REQUIRED_OF_SCORES = ("digest", "denominators", "by_hardness", "error_kinds", "empty_gold")
LETTERS = {"easy": "e", "medium": "m", "hard": "h", "extra": "x", None: "u"}
STATES = (False, True, None)  # wrong, right, and ruled out by bad gold
_FOLDERS = re.compile(r"(?:^|(?<=[=\[,'\" ]))~?/(?:[^/=,'\"]+/)+(?=[^/])")


def summarise(scores: Scores) -> Record:
    """The totals, and two strings with a character for each example.

    A digit of `outcomes` is 3 × the state of exact match + the state of execution. A letter of
    `hardness` is upper case where a group of related examples starts.
    """
    full, examples = scores.to_json(), scores.examples
    summary = {key: full[key] for key in ("split", "count", *MEASURES)}
    if scores.multi_turn:
        summary |= {
            "question_match": full["exact_match"],
            "interaction_match": full["interaction_match"],
            "history": "predicted",
            "by_turn": _shares(full["by_turn"]),
        }
    kept = ("strict_match", "strict_execution", "denominators", "executes", "timeouts")
    summary |= {key: full[key] for key in (*kept, "empty_gold", "settings", "error_kinds")}
    return summary | {
        "bad_gold": len(full["bad_gold"]),
        "by_hardness": _shares(full["by_hardness"]),
        "outcomes": "".join(
            str(3 * STATES.index(each.exact_match) + STATES.index(each.execution))
            for each in examples
        ),
        "hardness": "".join(
            LETTERS[each.hardness]
            if before and _related(before, each, scores.multi_turn)
            else LETTERS[each.hardness].upper()
            for before, each in zip([None, *examples], examples, strict=False)
        ),
    }


def _related(first: ScoredExample, second: ScoredExample, multi_turn: bool) -> bool:
    """Turns of a dialogue, or paraphrases of a question: they tend to fail together."""
    if multi_turn:
        return first.dialogue == second.dialogue
    return (first.database, first.gold) == (second.database, second.gold)


def _shares(groups: dict[str, Any]) -> Record:
    return {name: {key: each[key] for key in ("count", *MEASURES)} for name, each in groups.items()}


def without_paths(value: Any) -> Any:
    """Paths under the working folder become relative, and any other keeps its last part only."""
    if isinstance(value, dict):
        return {key: without_paths(each) for key, each in value.items()}
    if isinstance(value, list):
        return [without_paths(each) for each in value]
    if not isinstance(value, str):
        return value
    here = re.escape(f"{Path.cwd()}/")
    return _FOLDERS.sub("", re.sub(rf"(?<![\w./]){here}", "", value))


def flat(config: dict[str, Any]) -> dict[str, str]:
    """Each setting as text, by its dotted key."""
    return {key: str(value) for key, value in settings.flat(config).items()}


def write_record(path: Path, record: Record) -> None:
    lines = (
        f"{json.dumps(key)}: {json.dumps(value, separators=(',', ':'), ensure_ascii=False)}"
        for key, value in record.items()
    )
    write_text(path, "{\n" + ",\n".join(lines) + "\n}\n")


def read_record(path: Path) -> Record:
    try:
        record = json.loads(path.read_bytes())
        if record["format"] > FORMAT:
            raise Text2SQLError(f"The record {path} is from a newer release. Upgrade text2sql.")
        itemgetter(*REQUIRED)(record)
        for name, score in record["scores"].items():
            itemgetter(*REQUIRED_OF_SCORES)(score)
            strings = f"{score['outcomes']} {score['hardness']}"
            is_whole = len(score["outcomes"]) == len(score["hardness"]) == score["count"]
            if not is_whole or not re.fullmatch("[0-8]+ [EMHXU][EMHXUemhxu]*", strings):
                raise ValueError(f"the outcomes of {name} are damaged")
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise Text2SQLError(
            f"Cannot read {path} as a run's record: {cause}. "
            f"Give files from a benchmark's {RECORDS} folder."
        ) from None
    return record


def find_records(entries: Iterable[str | Path]) -> Iterator[Path]:
    """Each entry is a file, a pattern, a folder of records, or a benchmark's folder."""
    for entry in entries:
        path = Path(entry).expanduser()
        if path.is_dir():
            found = sorted((path / RECORDS if (path / RECORDS).is_dir() else path).glob("*.json"))
        else:
            found = [path] if path.exists() else sorted(path.parent.glob(path.name))
        if not found:
            raise Text2SQLError(f"{entry} holds no records. Check the path.")
        yield from found
