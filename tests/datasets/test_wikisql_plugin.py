import json
from pathlib import Path

import pytest

from text2sql.datasets import load_split
from text2sql.errors import Text2SQLError
from text2sql.registry import load_plugin

TABLE = {
    "id": "1-1",
    "header": ['The "name"', "票房", "票房"],
    "types": ["text", "real", "text"],
    "rows": [["O'Neil", "1,200", "a"], ["Ann", 30, "b"], ["Cy", None, "c"]],
}


@pytest.fixture(autouse=True)
def plugin():
    load_plugin(Path(__file__).parents[2] / "examples/wikisql.py")


def rows_of(dataset, file, query):
    file.parent.mkdir(parents=True)
    file.write_text(json.dumps({"table_id": "1-1", "question": "Which?", "sql": query}))
    file.with_suffix(f".tables{file.suffix}").write_text(json.dumps(TABLE))
    data_dir = next(folder.parent for folder in file.parents if folder.name == dataset)
    (dialogue,) = load_split(dataset, "dev", data_dir).dialogues
    return dialogue.database.run(dialogue.turns[0].gold).rows


def test_wikisql_query_runs_on_its_table(tmp_path):
    query = {"sel": 1, "agg": 1, "conds": [[0, 0, "o'neil"], [1, 1, "1,000"]]}
    assert rows_of("wikisql", tmp_path / "wikisql/dev.jsonl", query) == [(1200,)]


def test_tableqa_has_several_columns_or_and_its_own_numbering(tmp_path):
    query = {"sel": [1, 2], "agg": [1, 4], "cond_conn_op": 2, "conds": [[1, 0, "99"], [2, 2, "b"]]}
    assert rows_of("tableqa", tmp_path / "tableqa/val/val.json", query) == [(615, 2)]


def test_a_query_that_does_not_fit_is_named(tmp_path):
    with pytest.raises(Text2SQLError, match="line 1: 'sql' does not fit"):
        rows_of("wikisql", tmp_path / "wikisql/dev.jsonl", {"sel": 9, "agg": 0, "conds": []})


def test_every_official_dev_query_compiles(data_dir):
    dialogues = load_split("wikisql", "dev", data_dir).dialogues
    assert len(dialogues) == 8421
    assert [each.place for each in dialogues if not each.database.accepts(each.turns[0].gold)] == []
