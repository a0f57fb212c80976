"""Each measurement gets its own process and an empty cache, so none helps the next."""

import multiprocessing
import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from tempfile import TemporaryDirectory
from typing import Any

from text2sql.errors import Text2SQLError

Figures = dict[str, Any]
MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10  # in the unit of `ru_maxrss`
# A child's peak memory starts at its parent's, so commands are started by a bare Python.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""
# Imported once, by the process that the jobs are forked from.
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
    with TemporaryDirectory() as cache:
        done = subprocess.run(
            [sys.executable, "-S", "-c", LAUNCHER, sys.executable, "-m", "text2sql", *arguments],
            env=os.environ | {"TEXT2SQL_CACHE_DIR": cache},
            capture_output=True,
            text=True,
        )
    if done.returncode:
        raise Text2SQLError(done.stderr)
    seconds, peak = map(float, done.stdout.split())
    return {"Seconds": seconds, "Peak MB": peak / MEGABYTE}
