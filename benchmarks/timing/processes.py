"""Each measurement gets its own process and an empty cache, so none helps the next."""

import multiprocessing
import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any

from text2sql.errors import Text2SQLError

Figures = dict[str, Any]
MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10  # in the unit of `ru_maxrss`
# Imported once and forked from. This process stays small: a child's peak starts at its parent's.
PRELOADED = [
    "text2sql.model.graph_parser",
    "text2sql.parser",
    "text2sql.training.loop",
    "transformers.models.bert.modeling_bert",
]


def seconds_of(work: Callable[..., object], *arguments: Any) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def in_process(job: str, *arguments: Any) -> Figures:
    """Run the function of `timing.jobs` that has this name."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    with TemporaryDirectory() as cache, ProcessPoolExecutor(1, context) as pool:
        return pool.submit(_run, job, arguments, cache).result()


def _run(job: str, arguments: tuple[Any, ...], cache: str) -> Figures:
    os.environ["TEXT2SQL_CACHE_DIR"] = cache
    return getattr(import_module("timing.jobs"), job)(*arguments)


def command(*arguments: str) -> Figures:
    """A whole `text2sql` command, from the start of Python to its exit."""
    with TemporaryDirectory() as cache, TemporaryFile("w+") as errors:
        start = time.perf_counter()
        child = subprocess.Popen(
            [sys.executable, "-m", "text2sql", *arguments],
            env=os.environ | {"TEXT2SQL_CACHE_DIR": cache},
            stdout=subprocess.DEVNULL,
            stderr=errors,
        )
        _, child.returncode, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        if child.returncode:
            errors.seek(0)
            raise Text2SQLError(errors.read().strip())
    return {"Seconds": seconds, "Peak MB": usage.ru_maxrss / MEGABYTE}
