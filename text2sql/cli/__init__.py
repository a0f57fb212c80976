"""The `text2sql` command. Each command's module is imported only when it runs."""

import atexit
import gc
import logging
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

from text2sql.errors import Text2SQLError, unknown_name

# Each is the function of that name in a module of this package.
COMMANDS = {
    "ask": ("ask.ask", "Answer one question about a database"),
    "chat": ("ask.chat", "Ask questions and follow-ups in the terminal"),
    "serve": ("serve.serve", "Ask in the browser, or over HTTP"),
    "train": ("train.train", "Train a parser, then score it"),
    "predict": ("predict.predict", "Write a query for each question of a dataset"),
    "score": ("score.score", "Score a file of predicted queries"),
    "benchmark": ("benchmark.benchmark", "Train and compare encoders side by side"),
    "check": ("check.check", "Find bad gold queries, and those the grammar cannot express"),
    "graph": ("graph.graph", "Print or draw the edges that a question gets"),
    "export": ("export.export", "Write a compact copy of a checkpoint"),
    "download": ("download.download", "Fetch a dataset, or unpack its archive"),
    "list": ("listing.list_parts", "List the registered parts and the configs"),
}
FAILED, INTERRUPTED, PIPE_CLOSED = 1, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    command, *rest = (sys.argv[1:] if arguments is None else arguments) or ["--help"]
    # Importing torch makes a great many objects that last. Collections would walk them again and
    # again, and once more at exit.
    gc.set_threshold(100_000)
    atexit.register(_skip_last_collection)
    try:
        with messages_on_stderr():
            _run(command, rest)
            sys.stdout.flush()
    except KeyboardInterrupt as interrupt:
        print(f"\nInterrupted. {interrupt}".rstrip(), file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the last flush fails
        return PIPE_CLOSED
    except (Text2SQLError, OSError) as error:
        if os.environ.get("TEXT2SQL_TRACEBACK"):
            raise
        print(f"Error: {printable(str(error))}", file=sys.stderr)
        return FAILED
    return 0


def _skip_last_collection() -> None:
    if "triton" not in sys.modules:  # it prints a page of warnings about uncollected objects
        gc.freeze()


def _run(command: str, arguments: list[str]) -> None:
    if command in ("--help", "-h", "help"):
        lines = (f"  {name:<11}{summary}" for name, (_, summary) in COMMANDS.items())
        print("usage: text2sql COMMAND ...\n", *lines, sep="\n")
        print("\nFor a command's settings: text2sql COMMAND --help")
    elif command == "--version":
        from importlib.metadata import version

        print(f"text2sql {version('text2sql')}")
    elif command in COMMANDS:
        module, function = COMMANDS[command][0].split(".")
        getattr(import_module(f"{__name__}.{module}"), function)(arguments)
    else:
        raise unknown_name("command", command, COMMANDS)


def printable(text: str) -> str:
    """With control characters spelt out, so that a user's text cannot drive the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


class _Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        is_warning = record.levelno >= logging.WARNING
        # `sys.stderr` is looked up each time, since a progress bar replaces it.
        print("Warning: " * is_warning + printable(self.format(record)), file=sys.stderr)


def is_main_process() -> bool:
    """False in all but the first of the processes of `torchrun` or `accelerate launch`."""
    return os.environ.get("RANK", "0") == "0"


@contextmanager
def messages_on_stderr() -> Iterator[None]:
    logger = logging.getLogger("text2sql")
    before = logger.handlers, logger.level, logger.propagate
    logger.handlers, logger.propagate = [_Messages()], False
    logger.setLevel(logging.INFO if is_main_process() else logging.ERROR)
    try:
        yield
    finally:
        logger.handlers, level, logger.propagate = before
        logger.setLevel(level)
