import json
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from text2sql.benchmark.folder import Folder
from text2sql.benchmark.options import parse_options
from text2sql.benchmark.plan import plan
from text2sql.benchmark.runner import run_benchmark
from text2sql.cli import main

OVER = "SELECT name FROM owner WHERE age >"
# Kills its process at the first step after the 20th, unless it has done so before.
CRASH = """
import os, pathlib
from text2sql.training.loop import Trainer

def step(self, batches, number, steps, step=Trainer.step, log=pathlib.Path(__file__ + ".log")):
    with log.open("a") as file:
        print(number, file=file)
    if number == 20 and log.read_text().split().count("20") == 1:
        os.kill(os.getpid(), 9)
    return step(self, batches, number, steps)

if __import__("multiprocessing").parent_process():
    Trainer.step = step
"""


@pytest.fixture(scope="module")
def data(pets_path, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data") / "pets"
    (folder / "database").mkdir(parents=True)
    shutil.copy(pets_path, folder / "database")
    pairs = [
        {"db_id": "pets", "question": f"Owners over {age}", "query": f"{OVER} {age}"}
        for age in range(30, 35)
    ]
    for split in ("train", "dev"):
        (folder / f"{split}.json").write_text(json.dumps(pairs))
    return [f"data={folder}", "device=cpu", "seconds=0.05"]


@pytest.fixture(scope="module")
def quick(small, data):
    budget = ["train.max_steps=8", "train.batch_size=1", "train.rate=0.01"]
    return [*small, *data, *budget, "encoder.layers=1", "predict.beam=1"]


@pytest.fixture(scope="module")
def shared(quick, tmp_path_factory):
    """A folder filled by two benchmarks at once, which have one row in common."""
    folder = Folder(tmp_path_factory.mktemp("benchmark") / "my runs [1]")
    plans = [plan(parse_options([*quick, f"encoders={e}"])) for e in ("none", "none,r2sql")]
    with ThreadPoolExecutor() as pool:
        comparisons = list(pool.map(run_benchmark, plans, [folder] * 2))
    assert not any(row.problems for each in comparisons for row in each.rows)
    return folder.path


def rows(folder):
    return {row["name"]: row for row in json.loads((folder / "results.json").read_text())["rows"]}


def test_a_record_describes_its_run(shared, small_lm):
    assert list(rows(shared)) == ["none", "r2sql"]
    text = (shared / "records" / "pets-r2sql-seed0.json").read_text()
    record = json.loads(text)
    assert len(text) < 12_000
    assert str(small_lm.parent) not in text and str(shared.parent) not in text
    assert shlex.split(record["command"])[:3] == ["text2sql", "benchmark", "encoders=[r2sql]"]
    assert (record["trained_on"], record["steps"], record["skipped"]) == (["pets"], 8, 0)
    assert record["decay_by_age"] == pytest.approx([0.8**age for age in range(5)])
    assert 0 < record["relation_cosines"]["mean_absolute"] < 1
    assert min(record[key] for key in ("latency_ms", "peak_memory_mb", "predict_memory_mb")) > 0
    predictions = (shared / record["id"] / "scores" / "pets.sql").read_text().splitlines()
    assert len(predictions) == record["scores"]["pets"]["count"] == 5


def test_finished_work_is_skipped_and_never_overwritten(shared, quick, capsys):
    def written():
        return {file: file.stat().st_mtime_ns for file in shared.glob("[!.]*/**/*.*")}

    before, command = written(), ["benchmark", *quick, "encoders=[none]", f"run_dir={shared}"]
    assert main([*command, "train.workers=1", "baseline=r2sql"]) == 0
    assert "the baseline (r2sql)" in capsys.readouterr().out
    assert main([*command, "width=32"]) == 1
    assert "holds another run" in capsys.readouterr().out
    assert written() == before


def test_a_checkpoint_scores_as_its_run_did(shared, data, tmp_path):
    entry = f"checkpoints=[old={shared / 'pets-none-seed0'}]"
    arguments = [entry, *data, "variants.greedy=predict.beam=1"]
    assert main(["benchmark", *arguments, f"run_dir={tmp_path}"]) == 0
    again, first = (
        next(folder.glob(f"pets-{name}-seed0/scores/pets.sql")).read_text()
        for folder, name in [(tmp_path, "old+greedy"), (shared, "none")]
    )
    assert again == first
    assert not list(tmp_path.glob("*/model"))


def test_a_crash_fails_one_row_and_the_next_command_resumes_it(quick, tmp_path, capsys):
    (tmp_path / "crash.py").write_text(CRASH)
    command = [
        *("benchmark", *quick, f"run_dir={tmp_path}/runs"),
        f"variants.crash=plugins=[{tmp_path}/crash.py] train.max_steps=22 train.save_minutes=0",
        "variants.syntax=encoder=s2sql annotator.english=absent_model",
    ]
    assert main(command) == 1
    assert "SIGKILL" in capsys.readouterr().out
    assert [row["status"] for row in rows(tmp_path / "runs").values()] == ["failed", "not run"]
    assert main(command) == 0
    assert "spacy download absent_model" in capsys.readouterr().out
    assert rows(tmp_path / "runs")["crash"]["status"] == "finished"
    assert (tmp_path / "crash.py.log").read_text().split()[19:] == ["19", "20", "20", "21"]
