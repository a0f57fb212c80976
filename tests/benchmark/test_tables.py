import csv
import json
import runpy
from dataclasses import replace
from pathlib import Path

import pytest

from text2sql.benchmark.comparison import Comparison
from text2sql.benchmark.formats import as_csv, latex, markdown, print_tables
from text2sql.benchmark.rows import make_rows
from text2sql.benchmark.tables import tables_of
from text2sql.cli import main
from text2sql.errors import Text2SQLError

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "tables.py"))


def compared(*records, baseline=None):
    return Comparison(make_rows(records), baseline)


def test_figures_from_the_outcomes_equal_the_scorers(save_run):
    record = save_run("rat", range(0, 48, 3))
    comparison = compared(record)
    for level, totals in record["scores"]["demo"]["by_hardness"].items():
        for measure in ("exact_match", "execution"):
            figure = comparison.figures("demo", measure, level)["rat"]
            assert (figure.score.value, figure.count) == (totals[measure], totals["count"])


def test_verdicts_are_against_the_baseline(save_run):
    records = save_run("lgesql", range(23)), save_run("rat"), save_run("none", range(24))
    figures = compared(*records).figures("demo", "exact_match")
    assert [(name, each.verdict) for name, each in figures.items()] == [
        ("none", None),
        ("rat", "better"),
        ("lgesql", "within noise"),
    ]
    assert (
        compared(*records, baseline="rat").figures("demo", "execution")["none"].verdict == "worse"
    )
    with pytest.raises(Text2SQLError, match="Did you mean 'rat'"):
        compared(*records, baseline="rta")


def test_dialogues_have_question_and_interaction_match(save_run, demo):
    a, b, c, d = demo.dialogues[:4]
    dialogues = replace(a, turns=a.turns + b.turns), replace(c, turns=c.turns + d.turns)
    record = save_run("r2sql", [1], split=replace(demo, dialogues=dialogues, multi_turn=True))
    assert record["scores"]["demo"]["history"] == "predicted"
    summary, by_turn = tables_of(compared(record), "summary", "turns")
    cells = dict(zip(summary.header, summary.body[0], strict=True))
    assert cells["demo\nQuestion match"].startswith("75.0")
    assert cells["demo\nInteraction match"].startswith("50.0")
    assert by_turn.body == [["r2sql", "100.0", "50.0"]]


def test_bad_gold_is_left_out_and_counted(save_run, demo):
    good = demo.dialogues[0]
    bad = replace(good, turns=(replace(good.turns[0], gold="SELECT a FROM absent"),))
    comparison = compared(save_run("rat", split=replace(demo, dialogues=(good, bad))))
    assert comparison.figures("demo", "execution")["rat"].count == 1
    assert "1 left out of execution" in markdown(tables_of(comparison))


def test_only_equal_settings_are_seeds_and_only_equal_questions_are_paired(save_run):
    short, long = ({"train": {"epochs": epochs}} for epochs in (3, 6))
    records = [save_run("rat", seed=s, config=c) for s, c in [(0, short), (1, short), (2, long)]]
    records[2]["scores"]["demo"]["digest"] = "123456"
    comparison = compared(*records, records[0])
    assert {row.label: len(row.records) for row in comparison.rows} == {
        "rat (train.epochs=3)": 2,
        "rat (train.epochs=6)": 1,
    }
    assert list(comparison.tests) == ["demo (abcdef)", "demo (123456)"]
    assert not tables_of(comparison, "differences")


def test_names_stay_text_in_every_format(save_run):
    comparison = compared(save_run("=a_b|<i>&50%\\x"))
    assert next(csv.DictReader(as_csv(comparison).splitlines()))["name"] == "'=a_b|<i>&50%\\x"
    assert r"| =a_b\|\<i>\&50%\\x |" in markdown(tables_of(comparison))
    tex = latex(tables_of(comparison))
    assert r"=a\_b$|$$<$i$>$\&50\%\textbackslash{}x & 1 & 100.0 $\pm$" in tex
    assert tex.isascii()


def test_a_narrow_terminal_gets_whole_figures(save_run, capsys, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("COLUMNS", "34")
    print_tables(tables_of(compared(save_run("rat", range(12))), "hardness"))
    printed = capsys.readouterr().out
    assert printed.count("Model") == 5
    assert "75.0 ±" in printed


def test_records_alone_give_every_output(save_run, tmp_path, capsys):
    save_run("none", range(24))
    save_run("rat")
    assert main(["benchmark", f"records=[{tmp_path}/records]", f"run_dir={tmp_path}/out"]) == 0
    assert "+50.0" in capsys.readouterr().out
    assert len(list(tmp_path.glob("out/re*.*"))) == 5
    rows = json.loads((tmp_path / "out" / "results.json").read_text())["rows"]
    assert (rows[1]["name"], rows[1]["figures"][0]["verdict"]) == ("rat", "better")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 2', "newer release"),
        ('"outcomes":"4', '"outcomes":"', "damaged"),
        ('"seed": 0', '"sed": 0', "has no 'seed'"),
        ("\n}", "", "Cannot read"),
    ],
)
def test_a_bad_record_is_named(save_run, tmp_path, capsys, old, new, message):
    save_run("rat")
    file = tmp_path / "records" / "run0.json"
    file.write_text(file.read_text().replace(old, new))
    assert main(["benchmark", f"records={file}", f"run_dir={tmp_path}/out"]) == 1
    error = capsys.readouterr().err
    assert message in error
    assert "run0.json" in error


def test_marked_regions_are_filled(save_run, tmp_path):
    save_run("none", range(12))
    save_run("rat")
    page = (
        "A\n<!-- table: run0 -->\nstale\n<!-- end -->\nB\n<!-- table: * show=costs --><!-- end -->"
    )
    filled = SCRIPT["filled"](page, tmp_path / "records")
    first, second = filled.split("\nB\n")
    assert "| none | 1 | 75.0 ±" in first
    assert "stale" not in first and "| rat" not in first
    assert "| rat | 2.5 |" in second
    assert SCRIPT["filled"](filled, tmp_path / "records") == filled
    for bad in ("<!-- table: absent* --><!-- end -->", f"<!-- table: * -->\n{page}"):
        with pytest.raises(Text2SQLError):
            SCRIPT["filled"](bad, tmp_path / "records")
