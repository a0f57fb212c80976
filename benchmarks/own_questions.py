"""Ask the sixty questions of own_databases, and compare the answers across engines.

Run with: python benchmarks/own_questions.py --servers [--checkpoint DIR]
"""

import argparse
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from datetime import date, time
from decimal import Decimal
from pathlib import Path
from typing import Any

from text2sql import Parser, Text2SQLError
from text2sql.database import Database
from text2sql.datasets import Dialogue, load_split
from text2sql.evaluation.rows import equal_results
from text2sql.storage import write_text

HERE = Path(__file__).parent
Copier = Callable[[Database], Database]  # from a SQLite database to an engine's copy of it


def engines(urls: Sequence[str], servers: bool, stack: ExitStack) -> Iterator[Copier]:
    yield lambda database: database
    for url in urls:
        yield lambda database, url=url: Database.open(url.replace("{name}", database.name))
    if servers:
        sys.path.insert(0, str(HERE.parent / "tests"))
        from pytest import skip
        from servers import running_mariadb, running_postgres

        for running in (running_postgres, running_mariadb):
            try:
                server = stack.enter_context(running())
            except skip.Exception as missing:
                raise Text2SQLError(f"--servers {missing}") from None
            yield lambda database, server=server: Database.open(server.copy(database.path))


def comparable(rows: Sequence[Sequence[Any]]) -> list[tuple[Any, ...]]:
    """Drivers differ in their types for numbers and dates, and in the last digits of a sum."""

    def cell(value: Any) -> Any:
        if isinstance(value, int | float | Decimal):
            return f"{float(value):.9g}"
        return str(value) if isinstance(value, date | time) else value

    return [tuple(map(cell, row)) for row in rows]


def attempt(parser: Parser, dialogue: Dialogue, database: Database) -> dict[str, Any]:
    question, gold = dialogue.turns[0].question, dialogue.turns[0].gold or ""
    try:
        answer = parser.ask(question, database)
    except Text2SQLError as error:
        return {"runs": False, "right": False, "error": str(error)}
    rows, expected = comparable(answer.rows), comparable(dialogue.database.run(gold).rows)
    return {
        "runs": True,
        "right": equal_results(expected, rows, ordered="order by" in gold.lower()),
        "confident": answer.confident,
        "sql": answer.sql,
        "rows": rows,
    }


def agree(attempts: list[dict[str, Any]]) -> bool:
    return all(each["runs"] for each in attempts) and all(
        equal_results(attempts[0]["rows"], each["rows"], ordered=False) for each in attempts
    )


def measure(parser: Parser, copiers: Iterator[Copier]) -> dict[str, Any]:
    dialogues = load_split("own_databases", "dev", HERE).dialogues
    results = {}
    for copy in copiers:
        copies = {database: copy(database) for database in {each.database for each in dialogues}}
        dialect = copies[dialogues[0].database].dialect
        results[dialect] = [attempt(parser, each, copies[each.database]) for each in dialogues]
    examples = [
        {
            "question": dialogue.turns[0].question,
            "agree": agree([attempts[number] for attempts in results.values()]),
            **{
                dialect: {key: value for key, value in attempts[number].items() if key != "rows"}
                for dialect, attempts in results.items()
            },
        }
        for number, dialogue in enumerate(dialogues)
    ]
    totals = {
        dialect: {
            "run": sum(each["runs"] for each in attempts),
            "right": sum(each["right"] for each in attempts),
            "confident": sum(each.get("confident", False) for each in attempts),
            "confident_and_right": sum(each["right"] and each["confident"] for each in attempts),
        }
        for dialect, attempts in results.items()
    }
    agreed = sum(example["agree"] for example in examples)
    return {"questions": len(examples), "agree": agreed, "engines": totals, "examples": examples}


def main() -> None:
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("--checkpoint", help="default: the bundled model")
    others = command.add_mutually_exclusive_group()
    others.add_argument("--servers", action="store_true", help="start PostgreSQL and MariaDB")
    others.add_argument(
        "--url",
        action="append",
        default=[],
        help="a server that holds copies of both databases, with {name} for their names",
    )
    command.add_argument("--output", type=Path, default=HERE / "own_databases" / "results.json")
    options = command.parse_args()
    try:
        with ExitStack() as stack:
            parser = Parser.load(options.checkpoint)
            record = measure(parser, engines(options.url, options.servers, stack))
    except Text2SQLError as error:
        sys.exit(f"Error: {error}")
    write_text(options.output, json.dumps(record, indent=1, ensure_ascii=False) + "\n")
    for dialect, totals in record["engines"].items():
        print(f"{dialect:<10}", ", ".join(f"{n} {k.replace('_', ' ')}" for k, n in totals.items()))
    if len(record["engines"]) > 1:
        print(f"The engines agree on {record['agree']} of {record['questions']}.")
    print(f"Saved in {options.output}")


if __name__ == "__main__":
    main()
