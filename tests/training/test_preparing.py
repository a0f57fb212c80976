import os
import sys

import pytest
import torch

from text2sql.datasets import load_split
from text2sql.errors import Text2SQLError
from text2sql.graph import lessons
from text2sql.testing import new_model
from text2sql.training import preparing
from text2sql.training.preparing import prepare

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="workers are forked on Linux only")


@pytest.fixture(scope="module")
def model(tiny):
    return new_model(tiny)


@pytest.fixture
def prepared(model, tmp_path, monkeypatch):
    """The demo's examples as plain values, from this many workers and the cache of this name."""
    monkeypatch.setattr(preparing, "TURNS_PER_WORKER", 10)

    def prepared(workers, cache):
        monkeypatch.setenv("TEXT2SQL_CACHE_DIR", str(tmp_path / cache))
        monkeypatch.setattr(torch, "get_num_threads", lambda: workers)
        items, skipped = prepare(model, [load_split("demo", "dev", tmp_path)], False)
        found = [(i.dialogue.place, i.lesson.graph.matrices, i.lesson.packed_trace) for i in items]
        return found, skipped

    return prepared


def test_workers_make_the_examples_of_one_process_in_its_order(prepared, monkeypatch):
    alone = prepared(1, "alone")
    main, read_sql = os.getpid(), lessons.read_sql

    def read_in_worker(*arguments):
        assert os.getpid() != main
        return read_sql(*arguments)

    monkeypatch.setattr(lessons, "read_sql", read_in_worker)
    assert prepared(2, "shared") == alone


def test_cached_examples_need_no_workers(prepared, monkeypatch):
    first = prepared(2, "cache")
    monkeypatch.delattr(preparing, "DataLoader")
    assert prepared(2, "cache") == first


def test_an_error_in_a_worker_reaches_the_user_unchanged(prepared, monkeypatch):
    def refuse(*_):
        raise Text2SQLError("Install the parser.")

    monkeypatch.setattr(lessons, "read_sql", refuse)
    with pytest.raises(Text2SQLError, match=r"^Install the parser\.$"):
        prepared(2, "cache")
