"""Trains one model, in one process or several."""

import logging
import math
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.utils import broadcast_object_list
from filelock import FileLock, Timeout
from torch import Tensor
from torch.utils.data import DataLoader

from text2sql.datasets import HELD_OUT_DATABASES, Split
from text2sql.errors import Text2SQLError, unknown_name
from text2sql.evaluation import score
from text2sql.graph.cache import digest
from text2sql.model.base import Config, Model, build_model
from text2sql.model.checkpoint import FINAL, checkpoint_weights, find_checkpoint, read_manifest
from text2sql.model.hardware import (
    choose_device,
    hardware_name,
    peak_memory_mb,
    to_device,
    tune_memory,
    uses_bf16,
)
from text2sql.model.prediction import Predictor
from text2sql.model.weights import adopt_weights
from text2sql.progress import progress_bar
from text2sql.training.course import Course, stage_lessons
from text2sql.training.mix import training_splits
from text2sql.training.optimiser import Optimiser, freeze_layers, make_gradients_sparse
from text2sql.training.preparing import Item, prepare
from text2sql.training.run import Record, Run, read_record

log = logging.getLogger(__name__)

LOG_EVERY = 20  # steps; only then does the host wait for the device
PROBE_STEPS = 8
SELECTIONS = ("last", "held_out")
MAX_PIECES = {"cpu": 3000, "cuda": 40000}  # in bf16; half as many fit in float32


def train(config: Config) -> Record:
    """Train into `run_dir`. The same command again resumes the run, or finds it finished."""
    _check(config["train"])
    accelerator = Accelerator(
        cpu=choose_device(config["device"]).type == "cpu",
        kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
    )
    run = Run(config["run_dir"])
    splits = [] if run.final.exists() else training_splits(config)
    with ExitStack() as stack:
        torch.manual_seed(config["seed"])
        # Built first, so that a mistyped name leaves no folder behind.
        model = build_model(config) if splits else None
        if accelerator.is_main_process:
            run.folder.mkdir(parents=True, exist_ok=True)
            try:
                stack.enter_context(FileLock(run.folder / ".lock", timeout=0))
            except Timeout as error:
                raise Text2SQLError(f"{run.folder} is being trained. Choose another.") from error
            run.claim(config)
        if model and not run.final.exists():
            try:
                Trainer(model, splits, run, accelerator).train()
            except Text2SQLError:
                run.release()
                raise
        accelerator.wait_for_everyone()
    return read_record(run.final)


def _check(options: Config) -> None:
    if options["select"] not in SELECTIONS:
        raise unknown_name("train.select", options["select"], SELECTIONS)
    for key in ("epochs", "max_steps", "minutes", "batch_size"):
        value = options[key]
        is_unset = value is None and key in ("max_steps", "minutes")
        if not is_unset and (not isinstance(value, int | float) or value <= 0):
            raise Text2SQLError(f"train.{key} must be a number above 0, not {value!r}.")
    if not isinstance(frozen := options["frozen_layers"], int) or frozen < 0:
        raise Text2SQLError(f"train.frozen_layers must be a whole number from 0, not {frozen!r}.")


class Trainer:
    def __init__(
        self, model: Model, splits: list[Split], run: Run, accelerator: Accelerator
    ) -> None:
        self.model, self.run, self.accelerator = model, run, accelerator
        self.config, self.options = model.config, model.config["train"]
        if self.options["batch_size"] < accelerator.num_processes:
            raise Text2SQLError("train.batch_size is the total: make it at least one a process.")
        tune_memory()
        if self.config["init"] and not run.checkpoints("step"):
            self._start_from(find_checkpoint(self.config["init"]))
        hold_out = self.options["hold_out"] or self.options["select"] == "held_out"
        self.held_out = _held_out(splits) if hold_out else None
        with accelerator.main_process_first():
            self.items, self.skipped = prepare(model, splits, hold_out)
        self.bf16 = uses_bf16(self.config["precision"], accelerator.device)
        usual_pieces = MAX_PIECES[accelerator.device.type] // (1 if self.bf16 else 2)
        self.max_pieces = self.options["max_pieces"] or usual_pieces
        freeze_layers(model.pretrained, self.options["frozen_layers"])
        if accelerator.device.type == "cpu" and accelerator.num_processes == 1:
            make_gradients_sparse(model.pretrained)
        self.network = accelerator.prepare(model)
        self.optimiser = Optimiser(model, self.options, self.bf16)

    def train(self) -> None:
        record = self._resume() or self._new_record()
        is_main = self.accelerator.is_main_process
        log.info("Training on %d examples for %d steps.", record.examples, record.steps)
        if self.skipped:
            log.warning(
                "%d training examples cannot be used. The checkpoint's training.json lists them, "
                "with the reasons.",
                len(self.skipped),
            )
        epoch = max(1, round(record.examples / self.options["batch_size"]))
        evaluate_every = max(1, round(epoch * self.options["evaluate_epochs"]))
        totals: dict[str, Any] = defaultdict(float)
        started = saved = time.monotonic()
        with progress_bar("Training", record.steps, record.step) as advance:
            for batches in self._batches(record.steps, record.step):
                for name, value in self.step(batches, record.step, record.steps).items():
                    totals[name] += value
                record.step += 1
                advance(1)
                is_last = record.step == record.steps
                evaluates = self.held_out and (is_last or record.step % evaluate_every == 0)
                if record.step % LOG_EVERY and not is_last and not evaluates:
                    continue
                point = self._log(record, totals)
                record.train_seconds += time.monotonic() - started
                advance(0, f"loss {point['loss']:.3f}")
                if evaluates and is_main:
                    self._evaluate(record)
                if is_main and time.monotonic() - saved >= 60 * self.options["save_minutes"]:
                    self.run.save("step", self.model, record, self.optimiser)
                    saved = time.monotonic()
                started = time.monotonic()
        if is_main:
            self._finish(record)

    def step(self, batches: list[Any], step: int, steps: int) -> dict[str, Tensor]:
        """One update. Returns this process's share of the mean losses, still on the device."""
        accelerator, device = self.accelerator, self.accelerator.device
        seed = Random(f"{self.config['seed']} {step} {accelerator.process_index}").getrandbits(63)
        torch.manual_seed(seed)
        totals: dict[str, Any] = defaultdict(float)
        for batch in batches:
            with nullcontext() if batch is batches[-1] else accelerator.no_sync(self.network):
                with torch.autocast(device.type, torch.bfloat16, self.bf16):
                    parts = self.network(to_device(batch, device))
                # Processes average their gradients, and each holds a part of the batch.
                share = accelerator.num_processes / self.options["batch_size"]
                accelerator.backward(sum(parts.values()) * share)
            for name, value in parts.items():
                totals[name] += value.detach() / self.options["batch_size"]
        is_finite = self.optimiser.step((step + 0.5) / steps)
        losses = {name: torch.where(is_finite, value, 0.0) for name, value in totals.items()}
        return losses | {"applied": is_finite.float() / accelerator.num_processes}

    def _batches(self, steps: int, first: int) -> Iterator[list[Any]]:
        options, accelerator = self.options, self.accelerator
        stages = [(stage_lessons(self.items, stage), stage["until"]) for stage in options["stages"]]
        stages.append(([item.lesson for item in self.items], 1))
        course = Course(
            self.model,
            sorted(((round(until * steps), each) for each, until in stages), key=lambda s: s[0]),
            options["batch_size"],
            self.max_pieces,
            self.config["seed"],
            accelerator.process_index,
            accelerator.num_processes,
        )
        self.model.train()
        return iter(
            DataLoader(
                course,
                batch_size=None,
                sampler=range(first, steps),
                collate_fn=lambda batches: batches,
                num_workers=options["workers"],
                multiprocessing_context="fork" if options["workers"] else None,
                pin_memory=accelerator.device.type == "cuda",
            )
        )

    def _log(self, record: Record, totals: dict[str, Any]) -> dict[str, float]:
        sums = self.accelerator.reduce(torch.stack(list(totals.values())), "sum").tolist()
        means = dict(zip(totals, sums, strict=True))
        applied = round(means.pop("applied"))
        taken = record.step - (record.curve[-1]["step"] if record.curve else 0)
        if not applied and (taken >= LOG_EVERY or not record.curve):
            raise Text2SQLError(
                f"No step up to {record.step} has had a finite gradient for {taken} steps. Lower "
                "train.rate, or set precision=float32. The last checkpoint is untouched."
            )
        record.non_finite_steps += int(taken) - applied
        record.peak_memory_mb = max(record.peak_memory_mb, peak_memory_mb(self.accelerator.device))
        # The last stretch may be a single step, and that one may have been skipped.
        point = {
            n: total / applied if applied else record.curve[-1][n] for n, total in means.items()
        }
        record.curve.append({"step": record.step, "loss": sum(point.values()), **point})
        if record.step % (10 * LOG_EVERY) == 0:
            log.info("Step %d of %d: loss %.3f.", record.step, record.steps, sum(point.values()))
        totals.clear()
        return record.curve[-1]

    def _evaluate(self, record: Record) -> None:
        assert self.held_out is not None
        device, precision = self.accelerator.device.type, self.config["precision"]
        predictor = Predictor(self.model, self.config["predict"]["beam"], device, precision)
        found = score(self.held_out, predictor.predict(self.held_out)).exact_match or 0.0
        self.model.train()
        log.info("Step %d: exact match %.1f on held-out databases.", record.step, 100 * found)
        is_best = all(found >= point.get("held_out", 0.0) for point in record.curve)
        record.curve[-1]["held_out"] = found
        if is_best and self.options["select"] == "held_out":
            self.run.save("best", self.model, record, None)

    def _finish(self, record: Record) -> None:
        for best in self.run.checkpoints("best")[-1:]:
            self.run.restore(best, self.model)
        self.run.save(FINAL, self.model, record, None)
        self.run.discard(self.run.checkpoints("step") + self.run.checkpoints("best"))

    def _start_from(self, checkpoint: Path) -> None:
        manifest = read_manifest(checkpoint)
        if (name := manifest.config["lm"]["name"]) != self.config["lm"]["name"]:
            raise Text2SQLError(f"{checkpoint} was trained with another lm. Add: lm.name={name}")
        if manifest.config["width"] != self.config["width"]:
            raise Text2SQLError(f"{checkpoint} needs width={manifest.config['width']}. Add that.")
        weights = checkpoint_weights(checkpoint, manifest)
        if fresh := adopt_weights(self.model, weights, manifest.labels):
            parts = sorted({".".join(name.split(".")[:2]) for name in fresh})
            log.warning("Not in %s, so starting afresh: %s.", checkpoint, ", ".join(parts))

    def _resume(self) -> Record | None:
        for checkpoint in self.run.checkpoints("step")[-1:]:
            record = read_record(checkpoint)
            if record.data_digest != _data_digest(self.items):
                raise Text2SQLError(
                    f"The training data has changed since {checkpoint} was saved. Restore it, or "
                    f"start a new run_dir with init={self.run.folder}."
                )
            self.run.restore(checkpoint, self.model, self.optimiser)
            log.info("Resuming at step %d.", record.step)
            return record
        return None

    def _new_record(self) -> Record:
        options, examples = self.options, len(self.items)
        steps = options["max_steps"] or math.ceil(
            options["epochs"] * examples / options["batch_size"]
        )
        if options["minutes"] and not options["max_steps"]:
            steps = max(1, round(60 * options["minutes"] / self._seconds_per_step()))
            steps = broadcast_object_list([steps])[0]
        record = Record(
            steps=int(steps),
            examples=examples,
            epochs=round(steps * options["batch_size"] / examples, 2),
            parameters=sum(p.numel() for p in self.model.parameters() if p.requires_grad),
            hardware=hardware_name(self.accelerator.device),
            precision="bf16" if self.bf16 else "float32",
            data_digest=_data_digest(self.items),
            skipped=self.skipped,
        )
        if options["minutes"] and self.accelerator.is_main_process:
            self.run.save("step", self.model, record, self.optimiser)  # fixes the number of steps
        return record

    def _seconds_per_step(self) -> float:
        """Timed on steps at a rate of zero, which change no weight."""
        optimiser = self.optimiser
        self.optimiser = Optimiser(self.model, self.options | {"rate": 0, "lm_rate": 0}, self.bf16)
        for _ in range(2):  # the first pass is slow, since it grows the heap
            started = time.monotonic()
            for step, batches in enumerate(self._batches(PROBE_STEPS, 0)):
                self.step(batches, step, PROBE_STEPS)["applied"].item()
        self.optimiser = optimiser
        return (time.monotonic() - started) / PROBE_STEPS


def _held_out(splits: list[Split]) -> Split:
    first = splits[0]
    dialogues = tuple(d for d in first.dialogues if d.database.name in HELD_OUT_DATABASES)
    if not dialogues:
        raise Text2SQLError(
            f"{first.dataset} has none of Spider's held-out databases. Train without "
            "train.hold_out and train.select, or list spider first in data.train."
        )
    return replace(first, name="held_out", dialogues=dialogues)


def _data_digest(items: list[Item]) -> str:
    return digest([item.dialogue.turns[item.turn] for item in items]).hex()
