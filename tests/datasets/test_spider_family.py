import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from text2sql.database import label_of
from text2sql.datasets import HELD_OUT_DATABASES, Turn, load_split, splits_present
from text2sql.errors import Text2SQLError

SCRIPT = """
CREATE TABLE site (id INTEGER PRIMARY KEY AUTOINCREMENT);
CREATE TABLE room (building INTEGER, roomNo INTEGER, PRIMARY KEY (building, roomNo));
INSERT INTO site VALUES (7);
"""
ENTRY = {
    "db_id": "campus",
    "table_names_original": ["sqlite_sequence", "site", "room"],
    "table_names": ["sqlite sequence", "location", "room"],
    "column_names_original": [[-1, "*"], [0, "seq"], [1, "id"], [2, "building"], [2, "roomNo"]],
    "column_names": [[-1, "*"], [0, "seq"], [1, "id"], [2, "building"], [2, "room number"]],
    "column_types": ["text", "text", "number", "number", "number"],
    "primary_keys": [2, 3],
    "foreign_keys": [[4, 2], [3, 2], [4, 2]],
}
QUESTION = {"db_id": "campus", "question": "Sites?", "query": "SELECT id FROM site"}


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))


@pytest.fixture
def root(tmp_path):
    write(tmp_path / "spider/tables.json", [ENTRY])
    write(tmp_path / "spider/dev.json", [{**QUESTION, "sql": {"from": "a stale parse"}}])
    (tmp_path / "spider/database/campus").mkdir(parents=True)
    with closing(sqlite3.connect(tmp_path / "spider/database/campus/campus.sqlite")) as connection:
        connection.executescript(SCRIPT)
    return tmp_path


def first(dataset, split, root):
    return load_split(dataset, split, root).dialogues[0]


def test_only_the_split_in_use_need_exist_and_its_query_text_is_read(root):
    assert splits_present("spider", root) == ["dev"]
    dialogue = first("spider", "dev", root)
    assert dialogue.turns == (Turn("Sites?", "SELECT id FROM site"),)
    assert dialogue.place == "dev.json[0]"
    assert dialogue.database.run(dialogue.turns[0].gold).rows == [(7,)]


def test_schema_has_natural_labels_whole_primary_keys_and_unshifted_foreign_keys(root):
    schema = first("spider", "dev", root).database.schema
    assert [(table.index, table.label) for table in schema.tables] == [(0, "location"), (1, "room")]
    assert [(column.index, column.label, column.primary) for column in schema.columns] == [
        (0, "id", True),
        (1, "building", True),
        (2, "room number", True),
    ]
    keys = [(key.columns[0].name, key.references[0].name) for key in schema.keys]
    assert keys == [("roomNo", "id"), ("building", "id")]


def test_natural_names_in_another_order_are_not_used(root):
    shuffled = {**ENTRY, "table_names": ["sqlite sequence", "room", "location"]}
    write(root / "spider/tables.json", [shuffled])
    schema = first("spider", "dev", root).database.schema
    assert [table.label for table in schema.tables] == ["site", "room"]
    assert schema.columns[-1].label == label_of("roomNo")


def test_test_split_has_its_own_tables_and_databases(root):
    (root / "spider/database").rename(root / "spider/test_database")
    (root / "spider/tables.json").rename(root / "spider/test_tables.json")
    write(root / "spider/test.json", [QUESTION])
    assert "test_database" in first("spider", "test", root).database.path.parts


def test_other_sets_share_spiders_databases_unless_they_bring_their_own(root):
    reworded = {"SpiderQuestion": "Sites?", "SpiderSynQuestion": "Places?"}
    write(root / "spider_syn/dev.json", [{"db_id": "campus", "query": "SELECT 1", **reworded}])
    write(root / "cspider/dev.json", [QUESTION])
    shutil.copytree(root / "spider/database", root / "cspider/database")
    assert first("spider_syn", "dev", root).turns[0].question == "Places?"
    assert first("spider_syn", "dev", root).database is first("spider", "dev", root).database
    assert "cspider" in first("cspider", "dev", root).database.path.parts


def test_dialogues_keep_their_gold_ignore_their_goal_and_report_empty_ones(root, caplog):
    turns = [
        {"utterance": "Sites?", "query": "SELECT FROM site"},
        {"utterance": "Rooms?", "query": "SELECT * FROM room )"},
    ]
    goal = {"database_id": "campus", "final": {"utterance": "The goal", "query": "SELECT 1"}}
    write(root / "sparc/dev.json", [{**goal, "interaction": []}, {**goal, "interaction": turns}])
    split = load_split("sparc", "dev", root)
    assert split.multi_turn
    assert [dialogue.turns for dialogue in split.dialogues] == [
        (Turn("Sites?", "SELECT FROM site"), Turn("Rooms?", "SELECT * FROM room )"))
    ]
    assert "no turns: dev.json[0]" in caplog.text


def test_a_schema_without_a_file_works_says_so_and_creates_nothing(root, caplog):
    file = root / "spider/database/campus/campus.sqlite"
    file.unlink()
    assert first("spider", "dev", root).database.accepts("SELECT id FROM site")
    assert "no value links" in caplog.text
    assert not file.exists()


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("dev.json", "[\n{", r"dev.json line 2, column 2: broken JSON"),
        ("dev.json", json.dumps([QUESTION, {"db_id": "campus"}]), r"dev.json\[1\]: 'question' is"),
        ("dev.json", json.dumps([{**QUESTION, "db_id": "campos"}]), r"\[0\]: .*mean 'campus'"),
        ("tables.json", '[{"db_id": "campus"}]', r"tables.json\[0\]: not a schema"),
        ("database/campus/campus.sqlite", "plain text " * 20, "campus.sqlite: file is not a"),
    ],
)
def test_damage_is_named_with_its_place_and_remedy(root, file, content, message):
    (root / "spider" / file).write_text(content)
    with pytest.raises(Text2SQLError, match=f"{message}.*`text2sql download spider`"):
        load_split("spider", "dev", root)


def test_missing_data_names_the_set_to_download(tmp_path):
    with pytest.raises(Text2SQLError, match=r"is missing\. Run `text2sql download sparc`\.$"):
        load_split("sparc", "dev", tmp_path)
    write(tmp_path / "spider_realistic/spider-realistic.json", [QUESTION])
    with pytest.raises(Text2SQLError, match=r"is missing\. Run `text2sql download spider`\.$"):
        load_split("spider_realistic", "dev", tmp_path)


def test_mistyped_names_get_suggestions(root):
    with pytest.raises(Text2SQLError, match="Did you mean 'spider'"):
        load_split("spidre", "dev", root)
    with pytest.raises(Text2SQLError, match="Did you mean 'held_out'"):
        load_split("spider", "heldout", root)


@pytest.mark.parametrize(
    ("dataset", "split", "dialogues", "turns"),
    [
        ("spider", "train", 7000, 7000),
        ("spider", "others", 1659, 1659),
        ("spider", "dev", 1034, 1034),
        ("spider", "held_out", 694, 694),
        ("spider_syn", "dev", 1034, 1034),
        ("spider_realistic", "dev", 508, 508),
        ("cspider", "train", 8659, 8659),
        ("sparc", "train", 3030, 9025),
        ("sparc", "dev", 422, 1203),
        ("cosql", "train", 2159, 7343),
        ("cosql", "dev", 293, 1007),
    ],
)
def test_official_files_are_read_whole(data_dir, dataset, split, dialogues, turns):
    read = load_split(dataset, split, data_dir).dialogues
    assert (len(read), sum(len(dialogue.turns) for dialogue in read)) == (dialogues, turns)


@pytest.mark.parametrize("dataset", ["spider", "spider_syn", "cspider", "sparc", "cosql"])
def test_every_set_holds_out_the_same_databases(data_dir, dataset):
    train, fit, held_out = (
        {dialogue.place: dialogue.database.name for dialogue in split.dialogues}
        for split in (load_split(dataset, name, data_dir) for name in ("train", "fit", "held_out"))
    )
    assert fit | held_out == train
    assert held_out
    assert set(held_out.values()) <= HELD_OUT_DATABASES
    assert HELD_OUT_DATABASES.isdisjoint(fit.values())


@pytest.mark.parametrize(
    ("dataset", "name"), [("spider", "store_1"), ("cspider", "formula_1"), ("cspider", "scholar")]
)
def test_official_schemas_with_shuffled_names_get_their_own_labels(data_dir, dataset, name):
    dialogues = load_split(dataset, "train", data_dir).dialogues
    schema = next(each.database.schema for each in dialogues if each.database.name == name)
    for item in (*schema.tables, *schema.columns):
        assert item.label == label_of(item.name)
