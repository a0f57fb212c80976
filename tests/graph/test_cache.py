import shutil
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing

import pytest

from text2sql.database import Database
from text2sql.graph.builder import GraphBuilder
from text2sql.graph.cache import Cache
from text2sql.graph.labels import LabelSet
from text2sql.registry import load_plugin
from text2sql.relations import COLUMN, WORD

PLUGIN = """
from text2sql.relations import COLUMN, WORD, relations

@relations.register("mine", source=WORD, target=COLUMN)
def mine(example):
    yield example.words[0], example.schema.columns[{}]
"""
WRITER = """
import sys, zlib
from text2sql.graph import cache

cache.WRITE_EVERY = 10
print(flush=True)
input()
with cache.Cache() as shared:
    for number in range(int(sys.argv[1]), 600):
        key = str(number).encode()
        assert zlib.decompress(shared.packed(key, lambda: key * 50)) == key * 50
"""


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TEXT2SQL_CACHE_DIR", str(tmp_path / "cache"))


def cached(families, database, question="owners in Rome", **settings):
    builder = GraphBuilder(LabelSet(families), settings=settings)
    with Cache() as cache:
        return builder.build(builder.example([question], database), cache)


def test_a_cached_graph_equals_a_fresh_one(pets):
    families = ["position", "schema", "name_link", "value_link"]
    builder = GraphBuilder(LabelSet(families))
    fresh = builder.build(builder.example(["owners in Rome"], pets))
    for graph in (cached(families, pets), cached(families, pets)):
        assert graph.names == fresh.names and (graph.labels == fresh.labels).all()


def test_the_key_holds_the_question_the_cells_and_the_settings(
    pets, pets_path, tmp_path, scratch_relations
):
    calls = []

    @scratch_relations.register("mine", source=WORD, target=COLUMN, needs=["annotator"])
    def mine(example):
        calls.append(example)
        return []

    def is_computed(*arguments, **settings):
        calls.clear()
        cached(*arguments, **settings)
        return bool(calls)

    copy, edited = (shutil.copy(pets_path, tmp_path / name) for name in ("pets.sqlite", "new.db"))
    with closing(sqlite3.connect(edited)) as connection, connection:
        connection.execute("UPDATE owner SET city = 'Pisa' WHERE id = 2")
    assert is_computed(["mine"], pets)
    assert not is_computed(["mine"], Database.open(copy))
    assert not is_computed(["schema", "mine"], pets, embedder="unused")
    assert is_computed(["mine"], pets, "owners in Oslo")
    assert is_computed(["mine"], Database.open(edited))
    assert is_computed(["mine"], pets, annotator={"name": "stanza"})


def test_the_key_holds_the_plugins_source(pets, tmp_path, scratch_relations):
    for column, name in enumerate(["car.id", "car.driver_id"]):
        file = tmp_path / f"version_{column}.py"
        file.write_text(PLUGIN.format(column))
        scratch_relations._parts.pop("mine", None)
        load_plugin(file)
        graph = cached(["mine"], pets)
        assert [graph.names[target] for _, target, _, _ in graph.edges()] == [name]


def test_two_processes_share_a_cache():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, n], **pipes) for n in ("0", "100")]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:  # both are ready, so they start together
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate(timeout=60)
    assert [writer.returncode for writer in writers] == [0, 0]
    with Cache() as cache:
        for key in (str(number).encode() for number in range(600)):
            assert zlib.decompress(cache.packed(key, bytes)) == key * 50
