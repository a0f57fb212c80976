import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from text2sql.language.annotators import SpacyAnnotator
from text2sql.language.words import MAX_QUESTION_LENGTH
from text2sql.web.app import MAX_BODY
from text2sql.web.dialogues import Dialogues

JSON = {"Content-Type": "application/json"}


def ask(client, question, after=None):
    response = client.post("/api/ask", json={"question": question, "after": after})
    assert response.status_code == 200, response.text
    answer = response.json()
    return answer.pop("id"), answer


def test_a_dialogue_gets_the_parsers_answers(client, parser, pets_path):
    key, history = None, []
    for question in ("Show the names of the owners.", "Only those in Rome.", "How old are they?"):
        history.append(parser.ask(question, pets_path, history))
        key, answer = ask(client, question, key)
        assert answer == history[-1].to_json()


def test_sixteen_clients_get_the_same_answers_as_one(client):
    questions = ["How many owners are there?", "List the pets.", "Owners in Rome", "All cars"]

    def dialogue(question):
        key, first = ask(client, question)
        key, second = ask(client, "How many?", key)
        return first, second, client.get(f"/api/graph/{key}").raise_for_status().json()

    alone = list(map(dialogue, questions))
    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(dialogue, 4 * questions)) == 4 * alone


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        ('{"question": " "}', 422, "is empty"),
        (json.dumps({"question": "😀" * (MAX_QUESTION_LENGTH + 1)}), 422, "the limit is"),
        ('{"question": 3}', 422, "question: "),
        ("[]", 422, "object"),
        ('{"question": "Owners", "sql": "SELECT 1"}', 422, "sql: "),
        ('{"question": "Owners", "database": "other.db"}', 422, "database: "),
        ('{"question": "Owners", "after": "SELECT 1"}', 404, "Start a new dialogue"),
        ('{"question": ', 400, "Invalid JSON"),
        ('{"question": "\\ud800"}', 400, "Invalid JSON"),
        (b'{"question": "\xff"}', 400, "Invalid JSON"),
        ("[" * 30_000, 400, "Invalid JSON"),
        (" " * (MAX_BODY + 1), 413, "Shorten it"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_bad_requests_are_explained(client, body, status, message):
    response = client.post("/api/ask", content=body, headers=JSON)
    assert response.status_code == status
    assert message in response.json()["error"]


def test_a_body_of_undeclared_length_is_bounded_too(client):
    response = client.post("/api/ask", content=iter([b" " * MAX_BODY, b"{}"]), headers=JSON)
    assert response.status_code == 413


@pytest.mark.parametrize(
    ("path", "status"),
    [("/api/ask", 405), ("/api/graph/x", 404), ("/docs", 404), ("/static/%2e%2e/app.py", 404)],
)
def test_other_errors_are_json(client, path, status):
    response = client.get(path)
    assert response.status_code == status and response.json()["error"]


@pytest.mark.parametrize(
    ("allowed", "host", "status"),
    [
        ((), "localhost:8000", 200),
        ((), "[::1]:8000", 200),
        ((), "other.example", 403),
        ((), "localhost.other.example", 403),
        ((), "192.0.2.7", 403),
        ((), "[", 403),
        (("Shop.example",), "shop.example:80", 200),
        (("0.0.0.0",), "192.0.2.7:8000", 200),
        (("0.0.0.0",), "other.example", 403),
    ],
)
def test_host_headers(start, pets_path, allowed, host, status):
    response = start(pets_path, allowed).get("/api/schema", headers={"Host": host})
    assert response.status_code == status
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]


def test_posts_from_other_sites_are_refused(client):
    body = '{"question": "Owners"}'
    for origin in ("http://other.example", "http://127.0.0.1:1", "null"):
        response = client.post("/api/ask", content=body, headers=JSON | {"Origin": origin})
        assert response.status_code == 403
    as_a_form = client.post("/api/ask", content=body, headers={"Content-Type": "text/plain"})
    assert as_a_form.status_code == 415


def test_the_schema_has_keys_and_no_path(client, pets_path):
    response = client.get("/api/schema")
    tables = {table["name"]: table["columns"] for table in response.json()["tables"]}
    assert tables["car"] == [
        {"name": "id", "type": "number", "primary": True, "references": None},
        {"name": "driver_id", "type": "number", "primary": False, "references": "owner.id"},
    ]
    assert str(pets_path.parent) not in response.text


def test_a_servers_password_is_never_shown(start, postgres, pets_path):
    url = postgres.copy(pets_path)
    client = start(url)
    key, answer = ask(client, "How many owners are there?")
    pages = [client.get(path).text for path in ("/", "/api/schema", f"/api/graph/{key}")]
    assert urlsplit(url).password not in "".join([*pages, json.dumps(answer)])


def test_the_server_follows_its_database_and_outlives_it(start, pets_path, tmp_path):
    path = shutil.copy(pets_path, tmp_path / "pets.db")
    client = start(path)
    key, _ = ask(client, "List the owners.")
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE vet (name TEXT)")
    ask(client, "And the vets?", key)
    assert "vet" in [table["name"] for table in client.get("/api/schema").json()["tables"]]
    path.unlink()
    response = client.post("/api/ask", json={"question": "List the owners."})
    assert response.status_code == 503 and "pets.db" in response.json()["error"]


def test_a_slow_query_is_a_timeout(start, make_sqlite):
    script = "CREATE TABLE owner (name TEXT, age INTEGER);" + (
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 50000)"
        "INSERT INTO owner SELECT 'Ann', i FROM n;"
    )
    client = start(make_sqlite(script), seconds=1e-6)
    response = client.post("/api/ask", json={"question": "What is the average age of owners?"})
    assert response.status_code == 504 and "was stopped" in response.json()["error"]


def test_the_picture_has_arcs_that_the_model_does_not_read(client):
    pytest.importorskip("en_core_web_sm")
    key, _ = ask(client, "Show the oldest owner")
    assert "owner → oldest: forward" in client.get(f"/api/graph/{key}").json()["svg"]


def test_without_a_spacy_model_the_picture_says_how_to_get_one(start, pets_path):
    client = start(pets_path, annotator=SpacyAnnotator(english="en_absent"))
    key, _ = ask(client, "Show the oldest owner")
    picture = client.get(f"/api/graph/{key}").json()
    assert "owner → owner: exact" in picture["svg"] and "syntax" not in picture["svg"]
    assert "python -m spacy download en_absent" in picture["notes"][0]


def test_dialogues_keep_a_few_turns_no_rows_and_only_the_newest_ids(parser, pets_path):
    answer = parser.ask("How many owners are there?", pets_path)
    dialogues, keys, history = Dialogues(capacity=3), [], ()
    for _ in range(20):
        keys.append(dialogues.add(history, answer))
        history = dialogues.get(keys[-1])
    assert answer.rows and [turn.rows for turn in history] == [[]] * 5
    assert [key for key in keys if dialogues.get(key)] == keys[-3:]
