"""`text2sql ask` and `text2sql chat`."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from io import TextIOWrapper
from multiprocessing import Process
from pathlib import Path
from typing import Any

from text2sql.cli import printable
from text2sql.database import Database
from text2sql.errors import Text2SQLError

CHAT_HELP = "Ask a question, then follow up on it. /new starts a new topic, and /quit leaves."
LARGE_FILE_BYTES = 100_000_000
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
    with _indexing(database):
        from text2sql.questions import read_questions, require_question

        if options.questions:
            questions = read_questions(options.questions)
        else:
            require_question(options.question)
        session = _Session(options, database)
    if options.questions:
        _ask_each(questions, session, options)
    else:
        session.show(session.ask(options.question))


def chat(arguments: list[str]) -> None:
    options = _command("chat", CHAT_HELP).parse_args(arguments)
    database = Database.open(options.database)
    with _indexing(database):
        session = _Session(options, database)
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
    """The model is loaded last, since all else can fail sooner."""

    def __init__(self, options: Namespace, database: Database) -> None:
        from text2sql.cli import answers
        from text2sql.language.synonyms import Synonyms

        synonyms = Synonyms.load(options.synonyms) if options.synonyms else None
        if synonyms:
            synonyms.check(database.schema)
        from text2sql.parser import Parser

        parser = Parser.load(
            options.checkpoint, plugins=options.plugin, lm_folder=options.lm_folder
        )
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


@contextmanager
def _indexing(database: Database) -> Iterator[None]:
    """While the model loads, another process leaves a large file's cell index in the cache."""
    if database.path is None or database.path.stat().st_size < LARGE_FILE_BYTES:
        yield
        return
    indexer = Process(target=_index, args=(database,), daemon=True)
    indexer.start()
    yield
    indexer.join()


def _index(database: Database) -> None:
    with suppress(Text2SQLError, OSError, KeyboardInterrupt):  # the command meets these itself
        len(database.cells)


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
    command = ArgumentParser(f"text2sql {name}", description=description)
    add = command.add_argument
    add("database", help="a SQLite file, or a postgresql:// or mysql:// URL")
    add("--checkpoint", metavar="DIR", help="a training run's folder (default: the bundled model)")
    formats = command.add_mutually_exclusive_group()
    for form, summary in FORMATS.items():
        formats.add_argument(
            f"--{form}", dest="format", action="store_const", const=form, help=summary
        )
    command.set_defaults(format="table")
    add("--synonyms", metavar="FILE", help="your own words for tables, columns and values (YAML)")
    add("--plugin", metavar="FILE", action="append", default=[], help="a plugin the model needs")
    add("--lm-folder", metavar="DIR", help="a local copy of the language model, for offline use")
    add("--max-rows", metavar="N", type=_positive(int), default=1000, help="default: 1000")
    add("--timeout", metavar="S", type=_positive(float), default=10, help="default: 10 seconds")
    return command


def _positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < (value := kind(text)) <= 2e9:
            raise ArgumentTypeError("give a number above 0, and at most 2 billion")
        return value

    return number
