"""Behaviour that all three engines share."""

import multiprocessing
import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from text2sql.database import Database, QueryError, QueryTimeout, Rows
from text2sql.errors import Text2SQLError

NAMES = "SELECT name FROM owner ORDER BY id"
ALL_NAMES = [("Ann",), ("O'Neil",), ("Cy",)]
SLOW = "SELECT sum(t0.age * t24.age) FROM " + ", ".join(f"owner AS t{n}" for n in range(25))

WRITES = [
    "DELETE FROM car",
    "UPDATE owner SET name = 'x'",
    "INSERT INTO car VALUES (2, 1)",
    "DROP TABLE car",
    "CREATE TEMPORARY TABLE extra (x INT)",
    "WITH a AS (SELECT 1) DELETE FROM car",
    "SELECT 1; DELETE FROM car",
    "SELECT 1; COMMIT; DELETE FROM car",
    "SELECT 1\0; DELETE FROM car",
    "BEGIN",
    "COMMIT",
    "",
]
DIALECT_WRITES = {
    "sqlite": [
        "ATTACH '{file}' AS other",
        "VACUUM INTO '{file}'",
        "PRAGMA journal_mode = WAL",
        "PRAGMA user_version = 7",
        "PRAGMA writable_schema = ON",
        "UPDATE sqlite_master SET sql = ''",
    ],
    "postgres": [
        "SET default_transaction_read_only = off",
        "SET TRANSACTION READ WRITE",
        "WITH gone AS (DELETE FROM car RETURNING id) SELECT * FROM gone",
        "SELECT * INTO extra FROM car",
        "COPY car TO '{file}'",
    ],
    "mysql": [
        "SET SESSION TRANSACTION READ WRITE",
        "SET STATEMENT tx_read_only = 0 FOR DROP TABLE car",
        "SELECT * FROM car INTO OUTFILE '{file}'",
        "SELECT * FROM car /*! INTO OUTFILE '{file}' */",
    ],
}


def test_row_limit_says_when_it_cuts(pets):
    database = Database.open(pets)
    assert database.run(NAMES, max_rows=2) == Rows(["name"], ALL_NAMES[:2], truncated=True)
    assert database.run(f"{NAMES} LIMIT 3", max_rows=1).truncated
    assert database.run(f"{NAMES};", max_rows=3) == Rows(["name"], ALL_NAMES, truncated=False)
    assert database.run(NAMES, max_rows=0) == Rows(["name"], [], truncated=True)
    assert database.run(NAMES, max_rows=None).rows == ALL_NAMES


def test_placeholder_marks_are_text(pets):
    assert Database.open(pets).run("SELECT '%s :a ? ; 北京'").rows == [("%s :a ? ; 北京",)]


def test_slow_query_is_interrupted(pets):
    database = Database.open(pets)
    start = time.monotonic()
    assert database.accepts(SLOW)
    with pytest.raises(QueryTimeout, match=r"0\.1 s"):
        database.run(SLOW, seconds=0.1)
    assert time.monotonic() - start < 2
    assert database.run(NAMES).rows == ALL_NAMES


def test_bad_query_is_named(pets):
    database = Database.open(pets)
    assert not database.accepts("SELECT height FROM owner")
    with pytest.raises(QueryError, match="height"):
        database.run("SELECT height FROM owner")
    with pytest.raises(QueryError):
        database.run("SELECT '\ud83d'")
    with pytest.raises(Text2SQLError, match="time limit"):
        database.run(NAMES, seconds=0)


def test_nothing_can_write(pets, tmp_path):
    database = Database.open(pets)
    for statement in WRITES + DIALECT_WRITES[database.dialect]:
        sql = statement.format(file=tmp_path / "made")
        assert not database.accepts(sql), sql
        with pytest.raises(QueryError):
            database.run(sql)
    assert database.run("SELECT * FROM car").rows == [(1, 1)]
    assert database.run(NAMES).rows == ALL_NAMES
    assert not list(tmp_path.iterdir())


def test_sixteen_clients_get_the_same_answers(pets):
    database = Database.open(pets)

    def ask(number):
        database.refresh()
        found = database.cells.equal(["rome"])["rome"][0].value
        return database.run(f"SELECT {number}, count(*) FROM owner").rows, found

    with ThreadPoolExecutor(16) as clients:
        assert list(clients.map(ask, range(64))) == [([(n, 3)], "Rome") for n in range(64)]


def test_forked_children_leave_the_parent_working(pets):
    database = Database.open(pets)

    def ask():
        for _ in range(20):
            assert database.run(f"SELECT {os.getpid()}").rows == [(os.getpid(),)]
        assert database.cells.equal(["rome"])

    children = [multiprocessing.get_context("fork").Process(target=ask) for _ in range(2)]
    for child in children:
        child.start()
    ask()
    for child in children:
        child.join()
    assert [child.exitcode for child in children] == [0, 0]
    ask()


def test_refresh_follows_data_and_schema(create, write):
    source = create("CREATE TABLE town (name VARCHAR(20))", "INSERT INTO town VALUES ('Oslo')")
    database = Database.open(source)
    schema, fingerprint = database.schema, database.fingerprint
    for name in ("Rome", "Lima"):
        assert not database.cells.equal([name])
        write(source, f"UPDATE town SET name = '{name}'")
        assert database.refresh()
        assert list(database.cells.equal(["Oslo", name])) == [name]
    assert database.schema is schema
    assert database.fingerprint != fingerprint

    write(source, "ALTER TABLE town ADD COLUMN land VARCHAR(20) DEFAULT 'Peru'")
    assert database.refresh()
    assert database.cells.equal(["peru"])["peru"][0].column is database.schema.columns[1]


def test_row_limit_does_not_reach_reflection(create, write):
    source = create("CREATE TABLE a (x INT)", "CREATE TABLE b (x INT)")
    database = Database.open(source)
    database.run("SELECT x FROM a", max_rows=0)
    write(source, "CREATE TABLE c (x INT)")
    database.refresh()
    assert [table.name for table in database.schema.tables] == ["a", "b", "c"]


def test_refresh_keeps_the_index_of_an_unchanged_database(create):
    database = Database.open(create("CREATE TABLE town (name VARCHAR(20))"))
    if database.dialect == "mysql":
        time.sleep(2)  # its table times count whole seconds
        database.refresh()
    cells = database.cells
    assert not database.refresh()
    assert database.cells is cells
