"""Runs the `text2sql` commands of the README and the docs, on a tiny model and a tiny Spider."""

import io
import json
import re
import runpy
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from text2sql.cli import main
from text2sql.database import Database

ROOT = Path(__file__).parents[2]
# The command-line page comes first, since other pages use the run that it trains.
PAGES = dict.fromkeys([ROOT / "docs/cli.md", ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))])
# These need a network, a server, a cluster or an install, and have tests of their own.
ELSEWHERE = ("download", "serve", "postgresql://", "submitit_slurm", "rat_numbers")
SHOP = """
CREATE TABLE customer (id INTEGER PRIMARY KEY, name TEXT, city TEXT);
INSERT INTO customer VALUES (1, 'Ann', 'Oslo'), (2, 'Bo', 'Oslo'), (3, 'Cy', 'München');
"""
QUESTIONS = {
    "How many customers are there?": "SELECT count(*) FROM customer",
    "Who lives in Oslo?": "SELECT name FROM customer WHERE city = 'Oslo'",
}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def commands(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    found = [re.sub(r"^\.venv/bin/", "", line) for line in lines]
    return [
        shlex.split(line, comments=True)[1:]
        for line in found
        if line.startswith("text2sql ") and not any(word in line for word in ELSEWHERE)
    ]


@pytest.fixture
def folder(tmp_path, make_sqlite, monkeypatch):
    shop = shutil.copy(make_sqlite(SHOP), tmp_path / "shop.db")
    (tmp_path / "questions.txt").write_text("\n".join(QUESTIONS))
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    columns = Database.open(shop).schema.columns
    names = [[-1, "*"], *([0, column.name] for column in columns)]
    tables = {
        "db_id": "shop",
        **dict.fromkeys(["table_names", "table_names_original"], ("customer",)),
        **dict.fromkeys(["column_names", "column_names_original"], names),
        "column_types": ["text", *(column.type for column in columns)],
        "primary_keys": [1],
        "foreign_keys": [],
    }
    rows = [
        {"db_id": "shop", "question": question, "SpiderSynQuestion": question, "query": query}
        for question, query in QUESTIONS.items()
    ]
    turns = [{"utterance": question, "query": query} for question, query in QUESTIONS.items()]
    dialogues = [{"database_id": "shop", "interaction": turns}]
    files = {
        "cspider/dev.json": rows,
        "sparc/dev.json": dialogues,
        "cosql/sql_state_tracking/cosql_dev.json": dialogues,
        "spider/tables.json": [tables],
        "spider/train_spider.json": rows,
        "spider/dev.json": rows,
        "spider_syn/dev.json": rows,
        "spider_realistic/spider-realistic.json": rows,
    }
    for name, content in files.items():
        (tmp_path / "data" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "data" / name).write_text(json.dumps(content))
    (tmp_path / "data/spider/database/shop").mkdir(parents=True)
    shutil.copy(shop, tmp_path / "data/spider/database/shop/shop.sqlite")
    monkeypatch.setenv("TEXT2SQL_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    return tmp_path


def shortened(arguments, tiny):
    if arguments[0] not in ("train", "benchmark"):
        return arguments
    text = " ".join(arguments)
    short = [each for each in arguments if not each.startswith("train.max_steps=")]
    short += ["train.max_steps=2", "train.batch_size=2", "predict.beam=1"]
    if "experiment=bundle" in text:
        short.append("data.train=[spider]")
    if "t5" not in text:
        short += [each for each in tiny if each.startswith(("lm.name=", "width="))]
    if arguments[0] == "train" and "reranker" not in text:
        short.append("predict.after_training=false")
    return short


def test_the_commands_run(folder, tiny, forget_plugins, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("How many customers are there?\n"))
    listed = dict.fromkeys(tuple(each) for page in PAGES for each in commands(page))
    assert len(listed) > 20
    for arguments in listed:
        status = main(shortened(list(arguments), tiny))
        assert status == 0, f"{shlex.join(arguments)}\n{capsys.readouterr().err}"


@pytest.mark.parametrize("page", ["README.md", "docs/asking.md", "docs/languages.md"])
def test_the_python_examples_run(page, folder):
    (folder / "example.py").write_text("\n".join(blocks(ROOT / page, "python")), encoding="utf-8")
    names = runpy.run_path("example.py")
    if "answer" in names:
        assert names["answer"].rows == [("Oslo",)]
    else:
        assert names["example"].linked


def test_the_published_tables_match_their_records():
    script = runpy.run_path(str(ROOT / "benchmarks/tables.py"))
    for page in (ROOT / "docs/results.md", ROOT / "README.md"):
        text = page.read_text(encoding="utf-8")
        assert script["filled"](text, ROOT / "benchmarks/results") == text
