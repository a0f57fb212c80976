"""The measurements that need a model. Each runs in a process of its own."""

import gc
import json
from collections.abc import Callable, Sequence
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import fmean, median
from threading import Thread

import torch
from accelerate import Accelerator

from text2sql.configuration import compose
from text2sql.datasets import Dialogue, load_split
from text2sql.errors import Text2SQLError
from text2sql.model.base import Request, build_model
from text2sql.model.checkpoint import load_checkpoint
from text2sql.model.hardware import choose_device, hardware_name, peak_memory_mb, uses_bf16
from text2sql.model.prediction import Predictor
from text2sql.parser import Parser
from text2sql.training.course import micro_batches
from text2sql.training.loop import Trainer
from text2sql.training.preparing import prepare
from text2sql.training.run import Run
from text2sql.web.app import create_app
from text2sql.web.server import listen, server_for
from text2sql.web.service import Service
from timing.processes import Figures, seconds_of
from timing.workloads import Workload

TIMED_PASSES = 3


def describe(device: str, precision: str) -> Figures:
    chosen = choose_device(device)
    return {
        "hardware": hardware_name(chosen),
        "precision": "bf16" if uses_bf16(precision, chosen) else "float32",
        "torch": str(torch.__version__),
    }


def preprocess(workload: Workload, overrides: Sequence[str]) -> Figures:
    """From text and gold SQL to stored graphs and actions. The cache starts empty."""
    model, work = build_model(compose(overrides)), workload.load()
    prepare(model, [load_split("demo", "dev", Path())], False)  # loads the word lists
    gc.collect()  # or one pass over what the imports left lands in a short timing
    first, later = (seconds_of(prepare, model, [split], False) for split in work)
    return {
        "First of a database, ms": 1000 * first / len(work.earlier.dialogues),
        "Later examples/s": len(work.timed.dialogues) / later,
        "All examples/s": sum(len(split.dialogues) for split in work) / (first + later),
        "Peak MB": peak_memory_mb(torch.device("cpu")),
    }


def train(workload: Workload, overrides: Sequence[str]) -> Figures:
    """The median pass over the examples: sampling, batching, forward, backward and updates."""
    config = compose(overrides)
    torch.manual_seed(0)
    accelerator = Accelerator(cpu=choose_device(config["device"]).type == "cpu")
    trainer = Trainer(build_model(config), [workload.load().timed], Run(Path()), accelerator)
    if trainer.skipped:
        raise Text2SQLError(f"An example cannot be timed: {trainer.skipped[0]}")
    model, size = trainer.model.train(), config["train"]["batch_size"]
    lessons = [item.lesson for item in trainer.items]

    # A run sorts 32 batches by size at once. Sorting one pass pads more, so runs are no slower.
    def one_pass(seed: int) -> None:
        random = Random(seed)
        draws = sorted((model.draw(lesson, random) for lesson in lessons), key=lambda d: d.size)
        for step, start in enumerate(range(0, len(draws), size)):
            parts = micro_batches(model, draws[start : start + size], trainer.max_pieces)
            losses = trainer.step(parts, step, len(draws))
        losses["applied"].item()  # waits for the device

    one_pass(0)  # grows the heap, as a run's first steps do
    seconds = median(seconds_of(one_pass, 1 + number) for number in range(TIMED_PASSES))
    return {
        "Examples/s": len(lessons) / seconds,
        "Peak MB": peak_memory_mb(accelerator.device),
    }


def parse(workload: Workload, checkpoint: str | None, device: str) -> Figures:
    """One question at a time, from text to SQL. The SQL is compiled, but not run."""
    predictor = Parser.load(checkpoint, device=device).predictor
    return _latency(
        workload, lambda each: predictor.rank([Request((each.turns[0].question,), each.database)])
    )


def ask(workload: Workload, checkpoint: str | None, device: str) -> Figures:
    parser = Parser.load(checkpoint, device=device)
    return _latency(workload, lambda each: parser.ask(each.turns[0].question, each.database))


def ask_over_http(workload: Workload, checkpoint: str | None, device: str) -> Figures:
    database = workload.load().timed.dialogues[0].database
    server = server_for(create_app(Service(Parser.load(checkpoint, device=device), database)))
    with (
        listen("127.0.0.1", 0) as listener,
        closing(HTTPConnection(*listener.getsockname())) as client,
    ):

        def post(dialogue: Dialogue) -> None:
            body = json.dumps({"question": dialogue.turns[0].question}).encode()
            client.request("POST", "/api/ask", body, {"Content-Type": "application/json"})
            reply = json.load(client.getresponse())
            if "error" in reply:
                raise Text2SQLError(reply["error"])

        thread = Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            return _latency(workload, post)
        finally:
            server.should_exit = True
            thread.join()


def _latency(workload: Workload, answer: Callable[[Dialogue], object]) -> Figures:
    work = workload.load()
    for dialogue in work.earlier.dialogues:
        answer(dialogue)
    gc.collect()
    times = [1000 * seconds_of(answer, dialogue) for dialogue in work.timed.dialogues]
    return {
        "Median ms": median(times),
        "Mean ms": fmean(times),
        "Peak MB": peak_memory_mb(torch.device("cpu")),
    }


def predict(workload: Workload, checkpoint: str | None, device: str, precision: str) -> Figures:
    predictor = Predictor(load_checkpoint(checkpoint), device=device, precision=precision)
    work = workload.load()
    predictor.predict(work.earlier)
    seconds = seconds_of(predictor.predict, work.timed)
    return {
        "Questions/s": len(work.timed.dialogues) / seconds,
        "Seconds": seconds,
        "Peak MB": peak_memory_mb(choose_device(device)),
    }
