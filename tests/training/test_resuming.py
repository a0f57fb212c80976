"""However a run is broken off or split up, it ends with the same weights."""

import json
import multiprocessing
import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest
import torch
from filelock import FileLock

from text2sql.benchmark.isolation import PRELOADED
from text2sql.errors import Text2SQLError
from text2sql.model.checkpoint import find_checkpoint, load_checkpoint
from text2sql.model.weights import read_weights
from text2sql.training.loop import Trainer, train
from text2sql.training.run import read_record

RUN = ("train.max_steps=65", "train.save_minutes=0", "train.batch_size=2")
SAME_EVERYWHERE = ("lm.dropout=0", "encoder.dropout=0", "decoder.dropout=0", "train.max_steps=4")
LAUNCHED = """
import json, sys
from text2sql.training.loop import train

train(json.loads(sys.argv[1]))
"""


def weights(config):
    return read_weights(find_checkpoint(config["run_dir"]))


def assert_same_run(config, other):
    torch.testing.assert_close(weights(config), weights(other), rtol=0, atol=0)
    curves = [read_record(find_checkpoint(each["run_dir"])).curve for each in (config, other)]
    assert curves[0] == curves[1]


def interrupt(config, at):
    step = Trainer.step

    def interrupted(trainer, batches, number, steps):
        if number == at:
            raise KeyboardInterrupt
        return step(trainer, batches, number, steps)

    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Trainer, "step", interrupted)
        train(config)


def contents(folder):
    return {file: file.read_bytes() for file in Path(folder).rglob("*") if file.is_file()}


@pytest.fixture(scope="module")
def unbroken(configure):
    config = configure(*RUN)
    train(config)
    return config


def test_resuming_is_exact_even_after_a_full_disk(configure, unbroken):
    config = configure(*RUN)
    interrupt(config, at=23)
    checkpoint = find_checkpoint(config["run_dir"])
    assert read_record(checkpoint).step == 20
    before, limits = contents(config["run_dir"]), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2_000_000, limits[1]))  # less than the weights
    try:
        with pytest.raises(Text2SQLError, match=r"Cannot write .*step-00000040.* Free some space"):
            train(config)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(config["run_dir"]) == before
    load_checkpoint(checkpoint)
    config["train"]["workers"] = 1  # which changes nothing that is learned
    train(config)
    assert_same_run(config, unbroken)


def test_a_killed_run_resumes_to_the_same_weights(configure, unbroken):
    config, random = configure(*RUN), Random(0)
    folder = Path(config["run_dir"])
    context = multiprocessing.get_context("forkserver")
    # A process has one fork server, and the benchmark's tests may use it after this one.
    context.set_forkserver_preload([*PRELOADED, "torch._dynamo"])
    killed_while_saving = 0
    for sign, delay in [
        ("config.json", random.uniform(0, 0.2)),
        (".step-*20.partial/*", 0),
        ("step-*20", random.uniform(0, 0.2)),
        (".step-*40.partial/lm/*", 0),
        (".step-*60.partial", random.uniform(0, 0.02)),
    ]:
        process = context.Process(target=train, args=[config])
        process.start()
        while process.is_alive() and not any(folder.glob(sign)):
            time.sleep(0.001)
        time.sleep(delay)
        process.kill()
        process.join()
        assert process.exitcode in (-signal.SIGKILL, 0)
        killed_while_saving += any(folder.glob(".step-*.partial"))
        for checkpoint in folder.glob("step-*"):
            load_checkpoint(checkpoint)
    assert killed_while_saving
    train(config)
    assert_same_run(config, unbroken)
    assert not [*folder.glob("step-*"), *folder.glob(".step-*")]


def test_a_new_run_never_overwrites_an_old_one(configure, unbroken, tmp_path):
    before = contents(unbroken["run_dir"])
    with pytest.raises(Text2SQLError, match="holds another run: its seed is 0, not 1"):
        train(unbroken | {"seed": 1})
    assert train(unbroken).step == 65
    assert contents(unbroken["run_dir"]) == before
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(Text2SQLError, match="is not empty"):
        train(unbroken | {"run_dir": str(tmp_path)})
    assert (tmp_path / "notes.txt").read_text() == "mine"
    with FileLock(tmp_path / ".lock"), pytest.raises(Text2SQLError, match="is being trained"):
        train(unbroken | {"run_dir": str(tmp_path)})


def test_a_run_does_not_resume_on_other_data(configure, own_data):
    config = configure(*RUN, f"data.train=[{own_data}]")
    interrupt(config, at=20)
    questions = own_data / "train.jsonl"
    questions.write_text(questions.read_text().replace("Count", "Tally"))
    with pytest.raises(Text2SQLError, match="training data has changed"):
        train(config)


def test_a_budget_in_minutes_is_turned_into_steps_once(configure, monkeypatch):
    config = configure("train.minutes=0.5")
    monkeypatch.setattr(Trainer, "_seconds_per_step", lambda _: 10.0)
    interrupt(config, at=1)
    monkeypatch.setattr(Trainer, "_seconds_per_step", lambda _: 1.0)
    assert train(config).steps == 3


@pytest.mark.parametrize("split", ["two processes", "micro-batches"])
def test_splitting_a_batch_gives_the_same_loss(configure, split):
    whole, parts = (configure(*SAME_EVERYWHERE, "train.batch_size=5") for _ in range(2))
    if split == "micro-batches":
        parts["train"]["max_pieces"] = 1
        train(parts)
    else:
        launch = "torch.distributed.run --nproc-per-node=2 --no-python --rdzv-backend=c10d"
        loopback = ["--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
        script = [sys.executable, "-c", LAUNCHED, json.dumps(parts)]
        interface = {"GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"}
        command = [sys.executable, "-m", *launch.split(), *loopback, *script]
        subprocess.run(command, check=True, timeout=300, env=os.environ | interface)
    (expected,) = train(whole).curve
    (found,) = read_record(find_checkpoint(parts["run_dir"])).curve
    assert found == pytest.approx(expected, rel=1e-5)
    name = "decoder.query.weight"
    torch.testing.assert_close(weights(parts)[name], weights(whole)[name], rtol=0, atol=1e-5)
