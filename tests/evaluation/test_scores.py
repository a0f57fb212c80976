import json
import subprocess
import sys

import pytest
from rich.console import Console

from text2sql.database import Database
from text2sql.errors import Text2SQLError
from text2sql.evaluation import score
from text2sql.evaluation.tables import print_scores

NAMES, AGES = "SELECT name FROM owner", "SELECT age FROM owner"
GOLD = "SELECT name FROM owner JOIN pet ON owner.id = pet.owner_id WHERE kind = 'cat'"


def printed(scores):
    console = Console(width=200)
    with console.capture() as captured:
        print_scores(scores, console)
    return captured.get()


def test_bad_gold_is_listed_and_left_out(split_of):
    scores = score(split_of(NAMES, "SELECT * FROM [missing]", AGES), [NAMES] * 3)
    report = json.loads(json.dumps(scores.to_json()))
    assert (report["exact_match"], report["execution"], report["count"]) == (0.5, 0.5, 3)
    assert set(report["denominators"].values()) == {2}
    assert [example["exact_match"] for example in report["examples"]] == [True, None, False]
    (bad,) = report["bad_gold"]
    assert (bad["index"], bad["database"], bad["place"]) == (1, "pets", "dev.json[1]")
    assert "no such table: missing" in bad["reason"]
    assert "Bad gold at index 1" in printed(scores) and "[missing]" in printed(scores)


@pytest.mark.parametrize(
    "bad",
    [
        f"{NAMES} WHERE id = 1 OR id = 2 )",
        "SELECT T1.name FROM owner EXCEPT SELECT T1.name FROM owner AS T1",
        "SELECT FROM owner",
    ],
)
def test_gold_that_does_not_run_keeps_its_dialogue(split_of, bad):
    report = score(split_of([NAMES, bad, AGES]), [NAMES, bad, AGES]).to_json()
    assert report["exact_match"] == report["execution"] == report["interaction_match"] == 1
    assert (report["denominators"]["exact_match"], report["denominators"]["execution"]) == (3, 2)
    assert [entry["index"] for entry in report["bad_gold"]] == [1]
    assert "execution" in report["bad_gold"][0]["left_out_of"]


def test_question_and_interaction_match(split_of):
    scores = score(split_of([NAMES, AGES], [], [NAMES, AGES]), [NAMES, AGES, NAMES, NAMES])
    assert (scores.exact_match, scores.interaction_match) == (0.75, 0.5)
    by_turn = scores.to_json()["by_turn"]
    assert {turn: each["exact_match"] for turn, each in by_turn.items()} == {"1": 1, "2": 0.5}
    assert "Interaction match: 50.0" in printed(scores)


def test_empty_gold_results_and_the_distinct_setting_are_shown(split_of):
    nobody = f"{NAMES} WHERE city = '罗马'"
    text = printed(score(split_of(nobody, NAMES), [nobody, "SELECT nope"]))
    assert "Empty gold results: 1 (50.0%)" in text
    assert "drops DISTINCT" in text and "execute: 50.0%" in text


def test_a_schema_alone_gives_no_execution(split_of, pets):
    split = split_of(NAMES, AGES, database=Database.schema_only(pets.schema))
    scores = score(split, [NAMES, "SELECT nope FROM owner"])
    assert (scores.exact_match, scores.execution) == (0.5, None)
    assert [example.executes for example in scores.examples] == [True, False]
    assert scores.to_json()["bad_gold"] == []
    assert "a schema but no file: pets" in printed(scores)


@pytest.mark.parametrize(
    ("predicted", "kind"),
    [
        (GOLD, None),
        (GOLD.replace("name", "nome"), "does_not_run"),
        (f"{NAMES} WHERE id = 1", "same_rows"),
        (NAMES, "table"),
        (GOLD.replace("owner_id", "sitter_id"), "join"),
        (GOLD.replace("name", "city"), "column"),
        (GOLD.replace("kind =", "city ="), "where"),
        (GOLD.replace("name", "count(name)"), "other"),
        (GOLD.replace("cat", "Cat"), "value"),
    ],
)
def test_error_kinds(judged, predicted, kind):
    assert judged(GOLD, predicted).error_kind == kind


def test_unusable_input_is_refused(split_of):
    with pytest.raises(Text2SQLError, match="1 predictions, but toy dev has 2"):
        score(split_of(NAMES, AGES), [NAMES])
    with pytest.raises(Text2SQLError, match=r"dev.json\[0\] has no gold"):
        score(split_of([None]), [NAMES])


def test_scoring_imports_nothing_heavy():
    heavy = "{'torch', 'spacy', 'sqlalchemy', 'nltk', 'rich'}"
    code = f"import sys, text2sql.evaluation; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
