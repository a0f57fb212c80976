import json
import shutil
import sqlite3

import pytest

from text2sql.datasets import Turn, build_database, load_split, scripts, splits_present
from text2sql.errors import Text2SQLError

SCRIPT = "CREATE TABLE owner (name TEXT); INSERT INTO owner VALUES ('Ann');"
QUESTION = {"db_id": "pets", "question": "Who is Zoë\u2028?", "query": "SELECT name FROM owner"}
TURN = Turn(QUESTION["question"], QUESTION["query"])
LINE = json.dumps(QUESTION, ensure_ascii=False)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "我的 data [1]"
    (folder / "database").mkdir(parents=True)
    (folder / "database/pets.sql").write_text(SCRIPT)
    (folder / "dev.jsonl").write_text(LINE, encoding="utf-8")
    return folder


def read(folder, split="dev"):
    return load_split(str(folder), split, folder / "unused").dialogues


def test_folder_may_be_absolute_relative_or_under_the_data_folder(folder, monkeypatch):
    assert read(folder)[0].turns == (TURN,)
    assert load_split(folder.name, "dev", folder.parent).dialogues == read(folder)
    monkeypatch.chdir(folder.parent)
    assert load_split(folder.name, "dev", folder / "unused").dialogues == read(folder)


@pytest.mark.parametrize("name", ["pets.sqlite", "pets.db", "pets.sqlite3", "pets/pets.sqlite"])
def test_sqlite_files_are_found_and_preferred_to_a_script(folder, pets_path, name):
    (folder / "database" / name).parent.mkdir(exist_ok=True)
    shutil.copy(pets_path, folder / "database" / name)
    database = read(folder)[0].database
    assert database.name == "pets"
    assert database.run("SELECT count(*) FROM owner").rows == [(3,)]


def test_a_split_may_be_a_folder_that_mixes_questions_and_dialogues(folder):
    (folder / "train").mkdir()
    (folder / "train/a.json").write_text(json.dumps([QUESTION]))
    (folder / "train/b.jsonl").write_text(json.dumps({"db_id": "pets", "turns": [QUESTION] * 2}))
    train = load_split(str(folder), "fit", folder)
    assert splits_present(str(folder), folder) == ["dev", "train"]
    assert [(each.place, len(each.turns)) for each in train.dialogues] == [
        ("a.json[0]", 1),
        ("b.jsonl line 1", 2),
    ]
    assert train.multi_turn
    assert read(folder, "held_out") == ()


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{LINE}\r\n\r\n",
        f"\n  \n{LINE}\n",
        LINE.replace('"db_id"', '"databaseId"').replace('"query"', '"SQL"'),
        LINE.replace('"db_id"', '"db"').replace('"question"', '"Utterance"'),
    ],
)
def test_files_read_the_same_as_people_save_them(folder, text):
    (folder / "dev.jsonl").write_bytes(text.encode())
    assert [dialogue.turns for dialogue in read(folder)] == [(TURN,)]


def test_questions_need_no_answers(folder):
    (folder / "dev.jsonl").write_text('{"db_id": "pets", "question": "Who?"}')
    assert read(folder)[0].turns == (Turn("Who?", None),)


@pytest.mark.parametrize(
    ("second_line", "message"),
    [
        (b"{broken", "dev.jsonl line 2, column 2: broken JSON"),
        (b"[]", "line 2: expected an object"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"question": "Who?"}', "line 2: 'db_id' is missing"),
        (b'{"db_id": "pets", "question": " "}', "line 2: 'question' is missing or empty"),
        (b'{"db_id": "pets", "question": 7}', "line 2: 'question' must be text"),
        (b'{"db_id": "pets", "question": "Who?"}', "line 2: 'query' is missing"),
        (b'{"db_id": "pets", "turns": [{}]}', "line 2 turn 1: 'question' is missing"),
        (b'{"db_id": "../pets"}', "line 2: Unknown database .* Did you mean 'pets'"),
        (b'{"question": "Zo\xeb"}', "not UTF-8"),
    ],
    ids=range(10),
)
def test_bad_lines_are_named(folder, second_line, message):
    (folder / "dev.jsonl").write_bytes(f"{LINE}\n".encode() + second_line)
    with pytest.raises(Text2SQLError, match=message):
        read(folder)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (["dev.jsonl"], "holds no questions"),
        (["dev.json"], "are the same split"),
        (["database/pets.db", "database/pets.sqlite"], "are the same database"),
    ],
)
def test_empty_or_ambiguous_files_are_refused(folder, files, message):
    for name in files:
        (folder / name).write_text("")
    with pytest.raises(Text2SQLError, match=message):
        read(folder)


def test_a_script_is_built_once_and_again_when_it_changes(folder):
    database = read(folder)[0].database
    assert read(folder)[0].database is database
    (folder / "database/pets.sql").write_text(SCRIPT.replace("Ann", "Bo"))
    assert read(folder)[0].database.run("SELECT name FROM owner").rows == [("Bo",)]
    assert [path.name for path in (folder / "database").iterdir()] == ["pets.sql"]


def test_a_dump_from_sqlite_builds(pets_path):
    dump = "PRAGMA foreign_keys=OFF;\n" + "\n".join(sqlite3.connect(pets_path).iterdump())
    built = sqlite3.connect(build_database("pets", dump))
    assert built.execute("SELECT count(*) FROM pet").fetchall() == [(2,)]


@pytest.mark.parametrize("statement", ["ATTACH '{}' AS other", "VACUUM INTO '{}'"])
def test_a_script_cannot_touch_other_files(tmp_path, statement):
    with pytest.raises(Text2SQLError, match="uses no other file"):
        build_database("pets", SCRIPT + statement.format(tmp_path / "other.db"))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("limit", "value", "message"), [("MAX_SECONDS", 0.05, "ran for over"), ("MAX_PAGES", 9, "full")]
)
def test_an_endless_script_is_stopped(monkeypatch, limit, value, message):
    monkeypatch.setattr(scripts, limit, value)
    endless = """PRAGMA max_page_count = 1000000;
        CREATE TABLE t AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)
        SELECT i FROM n"""
    with pytest.raises(Text2SQLError, match=message):
        build_database("endless", endless)
