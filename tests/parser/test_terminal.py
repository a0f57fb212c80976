import csv
import io
import json
from datetime import date, timedelta
from decimal import Decimal

import pytest

from text2sql import Answer, Parser
from text2sql.cli import main
from text2sql.cli.answers import print_csv, print_json, print_table

COUNT = "How many owners are there?"
HOSTILE = ["=SUM(A1)", " @x", "-2+3", "[red]x[/] :smile:", "\x1b[2J\x9b", 'a,"b"\nc']


def answer_of(columns, rows):
    return Answer("[b]why\x1b", "SELECT '[/x]\x1b'", columns, rows, False, 0.9, [], [], True)


@pytest.fixture
def run(parser, monkeypatch, capsys):
    """Run a command, on the model that is already loaded."""
    monkeypatch.setattr(Parser, "load", lambda *_, **__: parser)

    def run_command(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run_command


def test_ask_prints_a_table_json_or_csv(run, pets_path):
    status, table, _ = run("ask", pets_path, COUNT)
    assert status == 0 and "SELECT count(*) FROM owner" in table and "1 row, confidence" in table
    assert json.loads(run("ask", pets_path, "--json", COUNT)[1])["rows"] == [[3]]
    assert run("ask", pets_path, COUNT, "--csv")[1] == "count(*)\n3\n"


def test_a_large_file_is_indexed_by_another_process(run, make_sqlite, monkeypatch):
    # Only a slow index is cached, and this view is read until its time limit.
    path = make_sqlite("""
        CREATE TABLE owner (name TEXT); INSERT INTO owner VALUES ('Ann'), ('Bo');
        CREATE VIEW slow AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)
            SELECT max(i) AS top FROM n;
    """)
    monkeypatch.setattr("text2sql.cli.asking.LARGE_FILE_BYTES", 0)
    monkeypatch.delattr("text2sql.database.database.build_index")
    assert run("ask", path, COUNT, "--csv")[1] == "count(*)\n2\n"


def test_every_format_marks_a_guess(run, pets_path):
    ask = ("ask", pets_path, "Why is it raining?")
    assert "names no table" in run(*ask)[1]
    assert json.loads(run(*ask, "--json")[1])["linked"] is False
    _, rows, notes = run(*ask, "--csv")
    assert "names no table" in notes and "names no table" not in rows


def test_a_bad_line_of_a_file_loses_no_other(run, pets_path, tmp_path):
    file = tmp_path / "questions.txt"
    file.write_bytes(f"\ufeff{COUNT}\r\n\r\n".encode() + b"caf\xe9?\r\nHow many pets are there?")
    status, output, notes = run("ask", pets_path, "--questions", file, "--json")
    first, bad, last = map(json.loads, output.splitlines())
    assert (first["question"], first["rows"], bad["line"], last["rows"]) == (COUNT, [[3]], 3, [[2]])
    assert status == 1 and "line 3" in notes and "1 of 3" in notes


def test_chat_follows_up_until_a_new_topic(run, pets_path):
    lines = ["What are the names of the owners in Rome?", "How many are there?", "", "why " * 600]
    lines += ["/new", COUNT, "/quit", COUNT]
    status, output, notes = run("chat", pets_path, "--json", typed="\n".join(lines))
    assert [json.loads(line)["rows"] for line in output.splitlines()][1:] == [[[2]], [[3]]]
    assert status == 0 and "Shorten it" in notes


def test_bad_input_fails_before_the_model_is_loaded(pets_path, tmp_path, capsys):
    (tmp_path / "empty").touch()
    (tmp_path / "notes").write_text("not a database " * 20)
    for arguments, cause in [
        ([tmp_path / "missing", COUNT], "no database file"),
        ([tmp_path / "empty", COUNT], "is empty"),
        ([tmp_path / "notes", COUNT], "not a SQLite database"),
        ([pets_path, ""], "question is empty"),
        ([pets_path, "--questions", tmp_path / "empty"], "no questions"),
        ([pets_path, "--questions", tmp_path / "missing"], "Cannot read"),
        ([pets_path, COUNT, "--synonyms", tmp_path / "missing"], "synonyms file"),
        ([pets_path, COUNT], "holds no checkpoint"),
    ]:
        assert main(["ask", *map(str, arguments), "--checkpoint", str(tmp_path)]) == 1
        assert cause in capsys.readouterr().err
    assert sorted(file.name for file in tmp_path.iterdir()) == ["empty", "notes"]


def test_cells_and_names_stay_text_in_csv(capsys):
    print_csv(answer_of(["=name"], [[cell] for cell in [*HOSTILE, -5, "-1.5e3", Decimal("-0.25")]]))
    assert [cell for (cell,) in csv.reader(io.StringIO(capsys.readouterr().out))] == [
        *["'=name", "'=SUM(A1)", "' @x", "'-2+3", "[red]x[/] :smile:", r"\x1b[2J\x9b"],
        *['a,"b"\nc', "-5", "-1.5e3", "-0.25"],
    ]


def test_cells_and_names_stay_text_in_a_table(capsys):
    long = "x" * 500
    print_table(answer_of(["[/name]"], [[cell] for cell in [*HOSTILE, long]]), is_one_of_many=True)
    output = capsys.readouterr().out
    assert not {"\x1b", "\x9b"} & set(output)
    for text in (r"[b]why\x1b", "[/x]", "[/name]", "[red]x[/] :smile:", r"\x1b[2J", long):
        assert text in output


def test_json_holds_any_cell(capsys):
    cells = {
        b"\x00\xff": r"\x00ff",
        Decimal("2.50"): 2.5,
        Decimal("12345678901234567890.12"): "12345678901234567890.12",
        Decimal("NaN"): "NaN",
        float("inf"): "inf",
        date(2024, 2, 29): "2024-02-29",
        timedelta(hours=1): "1:00:00",
        "罗马\x9b": "罗马\x9b",
    }
    print_json(answer_of(["cell"], [[cell] for cell in cells]))
    output = capsys.readouterr().out
    assert "罗马" in output and "\x9b" not in output
    assert json.loads(output)["rows"] == [[plain] for plain in cells.values()]
