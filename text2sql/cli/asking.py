"""What `ask`, `chat` and `serve` share: their options, and loading the parser."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from pathlib import Path
from typing import TYPE_CHECKING

from text2sql.database import Database
from text2sql.errors import Text2SQLError

if TYPE_CHECKING:
    from text2sql.language.synonyms import Synonyms
    from text2sql.parser import Parser

LARGE_FILE_BYTES = 100_000_000


def question_command(name: str, description: str) -> ArgumentParser:
    command = ArgumentParser(f"text2sql {name}", description=description)
    add = command.add_argument
    add("database", help="a SQLite file, or a postgresql:// or mysql:// URL")
    add("--checkpoint", metavar="DIR", help="a training run's folder (default: the bundled model)")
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


def load_parser(options: Namespace, database: Database) -> tuple[Parser, Synonyms | None]:
    """Call it last, since all else can fail sooner."""
    from text2sql.language.synonyms import Synonyms

    synonyms = Synonyms.load(options.synonyms) if options.synonyms else None
    if synonyms:
        synonyms.check(database.schema)
    with _indexing(database):
        from text2sql.parser import Parser

        parser = Parser.load(
            options.checkpoint, plugins=options.plugin, lm_folder=options.lm_folder
        )
    return parser, synonyms


@contextmanager
def _indexing(database: Database) -> Iterator[None]:
    """While the model loads, another process leaves a large file's cell index in the cache."""
    if database.path is None or database.path.stat().st_size < LARGE_FILE_BYTES:
        yield
        return
    indexer = get_context("spawn").Process(target=_index, args=(database.path,), daemon=True)
    indexer.start()
    yield
    indexer.join()


def _index(path: Path) -> None:
    with suppress(Text2SQLError, OSError, KeyboardInterrupt):  # the command meets these itself
        len(Database.open(path).cells)
