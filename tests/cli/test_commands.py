import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from text2sql.cli import COMMANDS, main

COUNT = "SELECT count(*) FROM pet"


@pytest.fixture
def own(tmp_path, pets_path):
    """Write a dataset on the pets database, under an awkward name."""
    folder = tmp_path / "my data [1], 宠物"
    (folder / "database").mkdir(parents=True)
    shutil.copy(pets_path, folder / "database")

    def write(*queries, split="dev", dialogue=False):
        turns = [{"question": "How many pets of Ann?", "query": query} for query in queries]
        records = [{"turns": turns}] if dialogue else turns
        text = json.dumps([{"db_id": "pets", **record} for record in records])
        (folder / f"{split}.json").write_text(text)
        return folder

    return write


def read(path):
    return json.loads(Path(path).read_bytes())


def test_help_score_and_check_import_neither_torch_nor_spacy(own, tmp_path):
    data = f"data={own(COUNT)}"
    (tmp_path / "p.sql").write_text(COUNT)
    calls = [["--help"], *([name, "--help"] for name in COMMANDS)]
    calls += [["score", data, "predictions=p.sql"], ["check", data]]
    script = f"""
import sys
from text2sql.cli import main
for call in {calls!r}:
    try:
        assert main(call) == 0, call
    except SystemExit as exit:
        assert not exit.code, call
    assert not {{"torch", "spacy"}} & sys.modules.keys(), call
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    assert done.stdout.count(b"usage: text2sql") == len(COMMANDS) + 1


def test_train_makes_a_folder_and_scores(run, brief, own, tmp_path):
    own(COUNT, split="train")
    printed = run("train", *brief, f"data={own(COUNT)}", "predict.after_training=true")
    (folder,) = Path("runs").iterdir()
    assert str(folder) in printed and "Exact match" in printed
    assert len(read(folder / "scores.json")["examples"]) == 1
    assert {path.name for path in tmp_path.iterdir()} == {"runs", own(COUNT).name}


def test_a_training_process_ends_quietly(brief, tmp_path):
    command = [sys.executable, "-m", "text2sql", "train", *brief, f"run_dir={tmp_path}"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stderr.splitlines()[-1].startswith("Trained for 2 steps")


def test_a_missing_dev_split_does_not_lose_the_run(run, brief, own):
    data = own(COUNT, split="train")
    run("train", *brief, f"data={data}", "predict.after_training=true", "run_dir=a")
    assert "saved, but was not scored" in run.printed.err
    assert Path("a/model/checkpoint.json").is_file()


def test_an_interrupt_says_how_to_resume(brief, monkeypatch, capsys, tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("text2sql.training.loop.Trainer.step", interrupt)
    assert main(["train", *brief, f"run_dir={tmp_path}"]) == 130
    assert f"To resume, repeat the command with run_dir={tmp_path}" in capsys.readouterr().err


def test_export_predict_and_score_a_dialogue(run, trained, own):
    data = f"data={own(COUNT, COUNT, dialogue=True)}"
    run("export", f"checkpoint={trained}", "output=small copy")
    assert read("small copy/checkpoint.json")["borrowed"]
    assert len({file.stat().st_mode for file in Path("small copy").glob("*.*")}) == 1
    run("predict", "checkpoint=small copy", data, "output=out/p.sql", "predict.beam=1")
    assert "model's own" in run.printed.err
    assert [line[:6] for line in Path("out/p.sql").read_text().splitlines()] == ["SELECT"] * 2 + [
        ""
    ]
    run("score", data, "predictions=out/p.sql", "output=scores.json", "seconds=1")
    assert {"exact_match", "execution", "interaction_match"} <= read("scores.json").keys()


def test_a_long_run_of_bare_joins_is_scored_at_once(run, own):
    Path("p.sql").write_text("SELECT count(*) FROM pet" + " JOIN car" * 40)
    run("score", f"data={own(COUNT)}", "predictions=p.sql", "output=scores.json")
    assert read("scores.json")["strict_match"] == 0


def test_check_lists_what_does_not_survive(run, own):
    folder = own(
        "SELECT age FROM owner WHERE name = 'Ann' OR city = 'Lima'",
        "SELECT name FROM owner WHERE age IN (30, 40)",
        "SELECT upper(name) FROM owner",
        "SELECT height FROM owner",
    )
    own(COUNT, split="train")
    assert "dev.json[2]" in run("check", f"data={folder}", "output=check.json")
    dev, train = (read("check.json")[split] for split in ("dev", "train"))
    assert (dev["round_trip"], train["round_trip"]) == (0.5, 1)
    assert (dev["reached_literals"], dev["literals"]) == (1, 4)
    assert [each["place"] for each in dev["failures"]] == ["dev.json[2]"]
    assert "no such column" in dev["bad_gold"][0]["reason"]
    assert "dev" not in run("check", f"data={folder}", "data.split=train")


def test_download_unpacks_an_archive(run, tmp_path):
    source = tmp_path / "spider-realistic.json"
    source.write_text(json.dumps([{"db_id": "pets", "question": "How many?", "query": COUNT}]))
    run("download", "spider_realistic", "--from", source, "data_dir=my data")
    assert read("my data/spider_realistic/spider-realistic.json") == read(source)


def test_list_names_every_kind_of_part(run):
    words = set(run("list").replace(",", " ").split())
    assert {"lgesql", "onlstm", "syntax", "pruning", "stanza", "everyday", "ratsql"} <= words


def test_bad_input_names_the_place(run, own):
    folder = own(COUNT, COUNT)
    Path("p.sql").write_text(COUNT)

    def error(*arguments):
        return run("score", "predictions=p.sql", *arguments, fails=True)

    assert "p.sql has 1 queries" in error(f"data={folder}")
    assert "would replace the predictions" in error(f"data={folder}", "output=p.sql")
    assert "is a folder" in error(f"data={folder}", "output=.")
    assert "text2sql download spider" in error("data_dir=nowhere")
    assert "Did you mean 'spider'" in error("data=spidr")
    assert "no 'encoder' to set" in error("encoder=rat")
    assert "data=demo" in error("--data=demo")
    assert "'[red]\\x1b[2J'" in error("data=[red]\x1b[2J")
    (folder / "dev.json").write_text('[{"db_id": "cats", "question": "Who?", "query": "SELECT 1"}]')
    assert all(part in error(f"data={folder}") for part in ("dev.json[0]", "cats"))
    (folder / "dev.json").write_text('[\n{"db_id": ')
    assert all(part in error(f"data={folder}") for part in ("dev.json", "line 2"))
    assert "Did you mean 'train'" in run("trian", fails=True)


def test_a_mistyped_part_leaves_no_folder(run, brief, tmp_path):
    assert "Did you mean 'layers'" in run("train", *brief, "+encoder.layer=1", fails=True)
    assert "Did you mean 'pruning'" in run("train", *brief, "encoder.losses.prunin=1", fails=True)
    assert not list(tmp_path.iterdir())


def test_a_sweep_gives_each_job_a_folder_and_survives_a_failure(run, brief):
    error = run("train", *brief, "encoder.heads=7,2", "run_dir=my sweep", "-m", fails=True)
    assert "1 of 2 jobs failed" in error and "7 heads" in error
    assert read("my sweep/1/model/checkpoint.json")["config"]["encoder"]["heads"] == 2
    assert [bool(job["error"]) for job in read("my sweep/jobs.json")] == [True, False]


def test_a_sweep_runs_through_submitit(run, own):
    pytest.importorskip("submitit")
    launcher = ("hydra/launcher=submitit_local", "hydra.launcher.timeout_min=5")
    run("check", f"data=demo,{own(COUNT)}", "data.split=dev", "run_dir=sweep", "-m", *launcher)
    assert [read(f"sweep/{job}/check.json")["dev"]["count"] for job in (0, 1)] == [48, 1]
    assert list(Path("sweep/.submitit").rglob("*.out"))
