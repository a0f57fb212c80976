"""`text2sql ask` and `text2sql chat`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from text2sql.cli import printable
from text2sql.cli.asking import load_parser, question_command
from text2sql.database import Database
from text2sql.errors import Text2SQLError

CHAT_HELP = "Ask a question, then follow up on it. /new starts a new topic, and /quit leaves."
KEPT_ANSWERS = 10  # more than any model reads
FORMATS = {"json": "print one JSON object for each answer", "csv": "print the rows as CSV"}


def ask(arguments: list[str]) -> None:
    command = _command("ask", "Answer a question about a database, or each in a file.")
    command.add_argument("question", nargs="?", help="in quotes")
    command.add_argument("--questions", type=Path, metavar="FILE", help="one question a line")
    options = command.parse_intermixed_args(arguments)
    if (options.question is None) == (options.questions is None):
        command.error("give either a question or --questions FILE")
    database = Database.open(options.database)
    from text2sql.questions import read_questions, require_question

    if options.questions:
        questions = read_questions(options.questions)
        _ask_each(questions, _Session(options, database), options)
    else:
        require_question(options.question)
        session = _Session(options, database)
        session.show(session.ask(options.question))


def chat(arguments: list[str]) -> None:
    options = _command("chat", CHAT_HELP).parse_args(arguments)
    session = _Session(options, Database.open(options.database))
    print(CHAT_HELP, file=sys.stderr)
    history: list[Any] = []
    for line in filter(None, _typed_lines()):
        if line in ("/quit", "/exit"):
            return
        if line.split()[0] == "/new":
            history, line = [], line.removeprefix("/new").strip()
        if line.startswith("/"):
            print(CHAT_HELP, file=sys.stderr)
        elif line:
            try:
                answer = session.ask(line, history=history)
            except Text2SQLError as error:
                _report(str(error))
                continue
            history = [*history, answer][-KEPT_ANSWERS:]
            session.show(answer)


class _Session:
    def __init__(self, options: Namespace, database: Database) -> None:
        from text2sql.cli import answers

        parser, synonyms = load_parser(options, database)
        self.ask = partial(
            parser.ask,
            database=database,
            synonyms=synonyms,
            max_rows=options.max_rows,
            seconds=options.timeout,
        )
        if isinstance(sys.stdout, TextIOWrapper):  # cells may hold what the locale cannot spell
            sys.stdout.reconfigure(encoding="utf-8")
        self.show = getattr(answers, f"print_{options.format}")


def _ask_each(questions: dict[int, str], session: _Session, options: Namespace) -> None:
    from text2sql.cli.answers import print_json_line

    failed = 0
    for line, question in questions.items():
        try:
            session.show(session.ask(question), is_one_of_many=True)
        except Text2SQLError as error:
            failed += 1
            _report(f"{options.questions}, line {line}: {error}")
            if options.format == "json":
                print_json_line({"question": question, "line": line, "error": str(error)})
    if failed:
        raise Text2SQLError(f"{failed} of {len(questions)} questions got no answer.")


def _typed_lines() -> Iterator[str]:
    if is_typed := sys.stdin.isatty():
        with suppress(ImportError):
            import_module("readline")  # gives input() line editing and history
    with suppress(EOFError):
        while True:
            yield input("\n> " if is_typed and sys.stdout.isatty() else "").strip()


def _report(problem: str) -> None:
    print(f"Error: {printable(problem)}", file=sys.stderr)


def _command(name: str, description: str) -> ArgumentParser:
    command = question_command(name, description)
    formats = command.add_mutually_exclusive_group()
    for form, summary in FORMATS.items():
        formats.add_argument(
            f"--{form}", dest="format", action="store_const", const=form, help=summary
        )
    command.set_defaults(format="table")
    return command
