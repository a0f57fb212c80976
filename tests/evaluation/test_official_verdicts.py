"""Row-by-row agreement with the official scorer, on other systems' published predictions."""

import csv
import json
from functools import cache

import pytest

from text2sql.database import Database
from text2sql.datasets import load_split
from text2sql.evaluation import Gold, read_predictions, score
from text2sql.evaluation.hardness import hardness_of

SYSTEMS = ["c3_chatgpt", "dail_sql_gpt4", "resdsql_3b", "resdsql_3b_natsql"]


@pytest.fixture(scope="module")
def beside(data_dir):
    def find(folder, name):
        path = data_dir.parent / folder / name
        if not path.is_file():
            pytest.skip(f"needs {folder}/{name} beside the data folder")
        return path

    return find


@pytest.fixture(scope="module")
def scored(data_dir, beside):
    @cache
    def run(dataset, system):
        split = load_split(dataset, "dev", data_dir)
        path = beside("predictions", f"{dataset}_dev.{system}.txt")
        return score(split, read_predictions(path, split))

    return run


def rows_of(path):
    with path.open() as lines:
        return list(csv.DictReader(lines, delimiter="\t"))


def disagreements(examples, rows, measures):
    return [
        (example.index, name, example.predicted)
        for example, row in zip(examples, rows, strict=True)
        for name in ("hardness", *measures)
        if getattr(example, name) != {"0": False, "1": True}.get(row[name], row[name])
    ]


def turns_of(split):
    return [(turn.gold, each.database) for each in split.dialogues for turn in each.turns]


@pytest.mark.parametrize("system", SYSTEMS)
def test_spider_verdicts(scored, beside, system):
    rows = rows_of(beside("verdicts", f"spider_dev.{system}.tsv"))
    examples = scored("spider", system).examples
    assert disagreements(examples, rows, ["parsed", "exact_match", "execution"]) == []


def test_sparc_verdicts(scored, beside):
    rows = rows_of(beside("verdicts", "sparc_dev.star.tsv"))
    scores = scored("sparc", "star")
    assert disagreements(scores.examples, rows, ["parsed", "exact_match"]) == []
    assert (scores.exact_match, scores.interaction_match) == (805 / 1203, 198 / 422)


def test_component_figures(scored, beside):
    official = json.loads(beside("verdicts", "totals.json").read_text())["components"]
    for system, levels in official.items():
        ours = scored("spider", system).to_json()["components"]
        for level, components in levels.items():
            for name, figures in components.items():
                assert ours[level][name] == pytest.approx(figures), (level, name)


@pytest.mark.parametrize("dataset", ["spider", "spider_syn", "cspider", "cosql"])
def test_hardness(data_dir, beside, dataset):
    rows = rows_of(beside("verdicts", f"hardness.{dataset}_dev.tsv"))
    turns = turns_of(load_split(dataset, "dev", data_dir))
    assert [hardness_of(Gold(*turn).query) for turn in turns] == [row["hardness"] for row in rows]


@pytest.mark.parametrize(
    "dataset", ["spider", "spider_syn", "spider_realistic", "cspider", "sparc", "cosql"]
)
def test_gold_matches_itself(data_dir, dataset):
    split = load_split(dataset, "dev", data_dir)
    scores = score(split, [gold for gold, _ in turns_of(split)])
    assert scores.exact_match == scores.execution == 1
    assert scores.strict_match == scores.strict_execution == 1
    assert len(scores.to_json()["bad_gold"]) < 0.02 * len(scores.examples)


def test_tables_json_has_the_names_of_the_sqlite_files(data_dir):
    """The official scorer takes names from the files, and we from tables.json."""

    def names(schema):
        pairs = {(column.table.name.lower(), column.name.lower()) for column in schema.columns}
        return {pair for pair in pairs if not pair[0].startswith("sqlite_")}

    turns = turns_of(load_split("spider", "dev", data_dir))
    for database in {database for _, database in turns}:
        assert names(database.schema) == names(Database.open(database.path).schema)
