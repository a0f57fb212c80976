import json
import logging
import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from text2sql import Parser, Text2SQLError
from text2sql.database import Database, QueryError, QueryTimeout
from text2sql.model.base import Candidate
from text2sql.sql import read_sql

TOWN = """
CREATE TABLE owner (id INTEGER PRIMARY KEY, name TEXT, age INTEGER, city TEXT);
INSERT INTO owner VALUES (1, 'Ann', 30, 'Oslo'), (2, 'Bo', 40, 'Rome'), (3, 'Cy', 50, 'Rome');
"""
COUNT = "How many owners are there?"


def write(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.fixture
def reading_as(parser, monkeypatch):
    """A parser whose model proposes these queries: no real question gives them reliably."""

    def propose(*queries):
        def candidates(requests, beam, cache):
            schema = requests[0].database.schema
            return [[Candidate(q, -1.0 - n, read_sql(q, schema)) for n, q in enumerate(queries)]]

        monkeypatch.setattr(parser.predictor.model, "propose", candidates)
        return parser

    return propose


def test_importing_the_package_does_not_import_torch():
    script = "import sys, text2sql, text2sql.cli.ask; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_an_answer_has_sql_rows_and_candidates(parser, pets_path):
    answer = parser.ask(COUNT, pets_path)
    assert (answer.sql, answer.rows) == ("SELECT count(*) FROM owner", [(3,)])
    assert answer.linked and answer.confident and not answer.warnings
    assert answer.candidates[0] == (answer.sql, answer.confidence)
    assert 0 < sum(confidence for _, confidence in answer.candidates) <= 1.001
    assert json.loads(json.dumps(answer.to_json()))["rows"] == [[3]]


def test_a_value_takes_its_stored_spelling(parser, pets_path):
    assert parser.ask("What is the age of the owner named o'neil?", pets_path).rows == [(40,)]


def test_each_engine_answers_in_its_dialect(parser, server, pets_path):
    answer = parser.ask("Which city has the most owners?", server.copy(pets_path))
    assert answer.rows == [("Rome",)]
    assert server.password not in repr(answer) + answer.origin


def test_a_follow_up_builds_on_the_last_answer_even_after_the_schema_changes(parser, make_sqlite):
    path = make_sqlite(TOWN)
    first = parser.ask("What are the names of the owners in Rome?", path)
    before = parser.ask("How many are there?", path, [first])
    write(path, "CREATE TABLE aardvark (id INTEGER, weight REAL)")
    assert before.rows == parser.ask("How many are there?", path, [first]).rows == [(2,)]
    write(path, "ALTER TABLE owner DROP COLUMN city")
    assert parser.ask(COUNT, path, [first]).columns


def test_history_must_be_answers_from_the_same_database(parser, pets_path, make_sqlite):
    answer = parser.ask(COUNT, pets_path)
    assert parser.ask(COUNT, Database.open(pets_path), [answer]).rows
    with pytest.raises(Text2SQLError, match="another database"):
        parser.ask(COUNT, make_sqlite(TOWN), [answer])
    for history in (answer, [COUNT], COUNT):
        with pytest.raises(Text2SQLError, match="list of the answers"):
            parser.ask(COUNT, pets_path, history)


def test_the_hundredth_turn_is_no_larger_than_the_fifth(parser, pets_path):
    answer = parser.ask(COUNT, pets_path)
    fifth, hundredth = (parser.graph(COUNT, pets_path, [answer] * n) for n in (4, 99))
    assert len(parser.graph(COUNT, pets_path)) < len(fifth) == len(hundredth)


def test_new_cells_are_found(parser, make_sqlite):
    path = make_sqlite(TOWN)
    parser.ask(COUNT, path)
    write(path, "INSERT INTO owner VALUES (4, 'Di', 20, 'Tromsø')")
    assert parser.ask("What are the names of the owners in tromso?", path).rows == [("Di",)]


def test_a_relative_path_follows_the_working_folder(parser, make_sqlite, monkeypatch):
    counts = []
    for script in (TOWN, f"{TOWN} DELETE FROM owner WHERE id = 1"):
        monkeypatch.chdir(make_sqlite(script).parent)
        counts += parser.ask(COUNT, "toy.sqlite").rows
    assert counts == [(3,), (2,)]


def test_synonyms_link_a_users_own_words(parser, pets_path, tmp_path):
    (tmp_path / "words.yaml").write_text("tables:\n  owner: zorp\n")
    assert not parser.ask("How many zorps?", pets_path).linked
    answer = parser.ask("How many zorps?", pets_path, synonyms=tmp_path / "words.yaml")
    assert answer.linked and answer.rows == [(3,)]


def test_doubts_are_stated(parser, pets_path, make_sqlite):
    def warnings(*arguments, **options):
        return " ".join(parser.ask(*arguments, **options).warnings)

    assert "names no table" in warnings("Why is it raining?", pets_path)
    assert "cut at 2 rows" in warnings("List the names of all owners.", pets_path, max_rows=2)
    assert "no rows" in warnings(COUNT, make_sqlite(f"{TOWN} DELETE FROM owner"))
    assert "no rows" in warnings(COUNT, Database.schema_only(Database.open(pets_path).schema))


def test_the_next_reading_runs_if_the_best_fails(reading_as, make_sqlite):
    path = make_sqlite(f"{TOWN} UPDATE owner SET age = 9e18")
    answer = reading_as("SELECT sum(age) FROM owner", "SELECT count(*) FROM owner").ask(COUNT, path)
    assert answer.rows == [(3,)] and not answer.confident
    assert "Low confidence (13%)" in answer.warnings[0] and "overflow" in answer.warnings[1]
    with pytest.raises(QueryError, match=r"sum\(age\).*overflow"):
        reading_as("SELECT sum(age) FROM owner").ask(COUNT, path)


def test_a_timeout_shows_its_query(reading_as, make_sqlite):
    slow = "SELECT count(*) FROM owner" + " JOIN owner" * 7
    path = make_sqlite(TOWN + "INSERT INTO owner (name) SELECT name FROM owner;" * 4)
    with pytest.raises(QueryTimeout, match=r"0\.05 s.*SELECT count"):
        reading_as(slow).ask(COUNT, path, seconds=0.05)


def test_division_keeps_its_decimals(reading_as, pets_path):
    answer = reading_as("SELECT id / age FROM owner WHERE id = 2").ask(COUNT, pets_path)
    assert answer.rows == [(0.05,)]


@pytest.mark.parametrize(
    ("question", "cause"),
    [(" \n", "empty"), ("why " * 600, "limit is 2,000"), ("caf\udce9", "UTF-8"), (None, "UTF-8")],
    ids=["empty", "long", "undecoded", "none"],
)
def test_a_bad_question_is_refused(question, cause, parser, pets_path):
    with pytest.raises(Text2SQLError, match=cause):
        parser.ask(question, pets_path)


def test_a_question_changes_no_file_and_is_kept_nowhere(parser, make_sqlite, caplog):
    path = make_sqlite(TOWN)
    cache = Path(os.environ["TEXT2SQL_CACHE_DIR"])

    def files():
        return {f: f.stat().st_mtime_ns for top in (cache, path.parent) for f in top.rglob("*")}

    parser.ask(COUNT, path)
    before = files()
    with caplog.at_level(logging.DEBUG):
        parser.ask("""Which owners are named "x'; DROP TABLE owner; --"?""", path)
    assert files() == before and "DROP" not in caplog.text


def test_sixteen_clients_get_the_answers_of_one(parser, pets_path):
    questions = [COUNT, "Who lives in Rome?", "List the kinds of pets.", "Who is the oldest owner?"]
    alone = [parser.ask(question, pets_path) for question in questions]
    fresh = Parser(parser.predictor)
    with ThreadPoolExecutor(16) as clients:
        assert list(clients.map(lambda q: fresh.ask(q, pets_path), questions * 4)) == alone * 4


def test_the_last_table_of_a_very_wide_schema_is_found(parser, make_sqlite):
    fields = ", ".join(f"field_{n} TEXT" for n in range(20))
    path = make_sqlite("".join(f"CREATE TABLE log_{n} ({fields});" for n in range(100)) + TOWN)
    question = "What are the names of the owners in Oslo?"
    assert [table.name for table in parser.graph(question, path).tables] == ["owner"]
    assert parser.ask(question, path).rows == [("Ann",)]
