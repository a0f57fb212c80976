"""The two stages of a job. Each runs in a process of its own."""

import json
import os
import subprocess
from importlib.metadata import version
from pathlib import Path
from statistics import fmean
from typing import Any

from text2sql.benchmark import probes
from text2sql.benchmark.folder import Folder
from text2sql.benchmark.plan import Job
from text2sql.benchmark.records import FORMAT, Record, summarise, without_paths, write_record
from text2sql.configuration import compose
from text2sql.datasets import load_split
from text2sql.evaluation import score, write_predictions
from text2sql.model.base import Model
from text2sql.model.checkpoint import find_checkpoint, load_checkpoint
from text2sql.model.hardware import choose_device, hardware_name, peak_memory_mb, uses_bf16
from text2sql.model.prediction import Predictor
from text2sql.progress import progress_bar
from text2sql.storage import write_text
from text2sql.training.loop import train
from text2sql.training.run import RECORD

CURVE_POINTS = 40
CHECKOUT = Path(__file__).parents[2]


def train_job(job: Job, folder: Folder) -> None:
    compose(job.overrides)  # loads the plugins into this process
    train(job.config | {"run_dir": str(folder.training(job))})


def score_job(job: Job, folder: Folder) -> None:
    """Score the test sets that are not yet scored, and save the record after each."""
    compose(job.overrides)
    config = job.config
    checkpoint = job.checkpoint or find_checkpoint(folder.training(job))
    model = load_checkpoint(checkpoint)
    predictor = Predictor(
        model, device=config["device"], precision=config["precision"], **job.predict
    )
    record = folder.record(job) or _describe(job, model, checkpoint)
    device = choose_device(config["device"])
    pending = folder.pending(job)
    if record["config"].get("predict") != (settings := without_paths(job.predict)):
        record["config"]["predict"], record["scores"], record["latency_ms"] = settings, {}, None
        pending = list(job.tests)
    for test in pending:
        split = load_split(test.dataset, test.split, Path(config["data_dir"]))
        with progress_bar(test.name, sum(len(each.turns) for each in split.dialogues)) as advance:
            predictions = predictor.predict(split, advance)
        write_predictions(folder.predictions(job.id, test.name), split, predictions)
        scores = score(split, predictions, job.seconds)
        text = json.dumps(scores.to_json(), indent=1, ensure_ascii=False)
        write_text(folder.scores(job.id, test.name), text)
        record["scores"][test.name] = summarise(scores) | {
            "digest": test.digest,
            "key": job.scoring_key(test),
        }
        if record["latency_ms"] is None:
            record["latency_ms"] = probes.latency_ms(predictor, split)
            record["predict_hardware"] = hardware_name(device)
            is_bf16 = uses_bf16(config["precision"], device)
            record["predict_precision"] = "bf16" if is_bf16 else "float32"
        if record["decay_by_age"] is None or split.multi_turn:
            record["decay_by_age"] = probes.decay_by_age(predictor, split)
        peak = round(peak_memory_mb(device))
        record["predict_memory_mb"] = max(record["predict_memory_mb"] or 0, peak)
        record["command"] = job.command(list(record["scores"]))
        write_record(folder.record_file(job), record)


def _describe(job: Job, model: Model, checkpoint: Path) -> Record:
    config = without_paths(model.config)
    file = checkpoint / RECORD  # a compact checkpoint may come without one
    training = json.loads(file.read_bytes()) if file.exists() else {}
    return {
        "format": FORMAT,
        "id": job.id,
        "name": job.name,
        "key": job.key,
        "command": None,
        "commit": COMMIT,
        "version": version("text2sql"),
        "encoder": config["encoder"]["name"],
        "decoder": config["decoder"]["name"],
        "lm": config["lm"]["name"],
        "trained_on": config["data"]["train"],
        "seed": config["seed"],
        **{key: training.get(key) for key in ("epochs", "steps", "examples")},
        "skipped": len(training["skipped"]) if training else None,
        "non_finite_steps": training.get("non_finite_steps"),
        "parameters": sum(each.numel() for each in model.parameters() if each.requires_grad),
        "train_seconds": round(training["train_seconds"], 1) if training else None,
        "peak_memory_mb": round(training["peak_memory_mb"]) if training else None,
        "hardware": training.get("hardware"),
        "precision": training.get("precision"),
        "latency_ms": None,
        "predict_memory_mb": None,
        "predict_hardware": None,
        "predict_precision": None,
        "config": config,
        "curve": _thinned(training.get("curve", [])),
        "relation_cosines": probes.relation_cosines(model),
        "decay_by_age": None,
        "scores": {},
    }


def _thinned(curve: list[dict[str, float]]) -> dict[str, list[Any]]:
    """`[step, value]` pairs. `loss` leaves out auxiliary losses, so that encoders compare."""
    stride = len(curve) // CURVE_POINTS + 1
    parts = [curve[at : at + stride] for at in range(0, len(curve), stride)]
    return {
        "loss": [
            [part[-1]["step"], round(fmean(p.get("actions", p["loss"]) for p in part), 4)]
            for part in parts
        ],
        "held_out": [[p["step"], round(p["held_out"], 4)] for p in curve if "held_out" in p],
    }


def _commit() -> str | None:
    """Of the checkout that is running, or TEXT2SQL_COMMIT for a copy without its history."""
    if (given := os.environ.get("TEXT2SQL_COMMIT")) or not (CHECKOUT / ".git").exists():
        return given
    command = ["git", "-C", str(CHECKOUT), "rev-parse", "--short=12", "HEAD"]
    try:
        return subprocess.run(command, capture_output=True, text=True).stdout.strip() or None
    except OSError:
        return None


COMMIT = _commit()  # when this code was loaded, which may be hours before a record is written
