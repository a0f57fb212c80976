"""Runs a stage in a fresh process, so that its memory is its own and a crash ends it alone."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager
from importlib import import_module
from multiprocessing.connection import Connection
from shutil import which
from typing import Any, NamedTuple

from text2sql.errors import Text2SQLError
from text2sql.language.annotators import MissingModel

WORK = "text2sql.benchmark.work"
# The server imports these once, and each process is a fork of it. It never runs torch, so
# forking it is safe, which forking the caller might not be.
PRELOADED = [
    WORK,
    "text2sql.model.graph_parser",
    "transformers.models.bert.modeling_bert",
    "torch.utils.tensorboard",
    "spacy",
]
FAILED, NOT_RUN = "failed", "not run"
# Entered in each process, to set up its logging. It must be a module's own function or class.
Setting = Callable[[], AbstractContextManager[Any]]


class Failure(NamedTuple):
    status: str
    cause: str


def isolated(setting: Setting, stage: str, *arguments: Any) -> Failure | None:
    """Call the function of `work` that is named `stage`."""
    # Where there is a GPU, those imports start its driver, which a fork then cannot use.
    context: Any = multiprocessing.get_context("spawn" if which("nvidia-smi") else "forkserver")
    context.set_forkserver_preload(PRELOADED)
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(
        target=_call, args=(sender, dict(os.environ), setting, stage, arguments)
    )
    with receiver:
        with sender:
            process.start()
        try:
            process.join()
        finally:
            process.kill()
        if process.exitcode == 0:
            return receiver.recv()
    code = process.exitcode or 0
    how = signal.Signals(-code).name if code < 0 else f"exit status {code}"
    hint = " If memory ran out, lower train.max_pieces." if code == -signal.SIGKILL else ""
    return Failure(FAILED, f"Its process ended with {how}.{hint}")


def _call(
    sender: Connection, environment: dict[str, str], setting: Setting, stage: str, arguments: Any
) -> None:
    os.environ.update(environment)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the caller hears it, and ends this process
    threading.Thread(target=_end_with_caller, daemon=True).start()
    failure = None
    try:
        with setting():
            getattr(import_module(WORK), stage)(*arguments)
    except Text2SQLError as error:
        failure = Failure(NOT_RUN if isinstance(error, MissingModel) else FAILED, str(error))
    except Exception as error:
        traceback.print_exc()
        failure = Failure(FAILED, f"{type(error).__name__}: {error}")
    # Short enough for the pipe to hold until the caller reads it.
    sender.send(failure and failure._replace(cause=" ".join(failure.cause.split())[:1000]))


def _end_with_caller() -> None:
    """An orphan would go on training in a folder that the next command wants to resume."""
    if caller := multiprocessing.parent_process():
        caller.join()
        os._exit(1)
