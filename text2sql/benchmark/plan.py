"""From options to jobs. Whatever can be checked without training is checked here."""

import json
import logging
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from hashlib import file_digest, sha256
from itertools import product
from pathlib import Path
from typing import Any

from text2sql.benchmark.applicable import applicable
from text2sql.benchmark.options import NAME, Options
from text2sql.benchmark.records import flat, without_paths
from text2sql.configuration import compose
from text2sql.datasets import Split, dataset_and_split, load_split
from text2sql.errors import Text2SQLError
from text2sql.evaluation.gold import SECONDS
from text2sql.relations import relations
from text2sql.training.mix import parts_of

log = logging.getLogger(__name__)

Config = dict[str, Any]
BUNDLED = "bundled"
# These say where or how a model is used, not what it learns.
INCIDENTAL = (
    *("run_dir", "data_dir", "plugins", "device", "predict."),
    *("data.split", "train.workers", "train.save_minutes"),
)


@dataclass(frozen=True)
class TestSet:
    dataset: str
    split: str
    digest: str  # of the questions and gold: only equal digests are ever paired

    @property
    def name(self) -> str:
        return without_paths(self.dataset) + ("" if self.split == "dev" else f":{self.split}")


@dataclass(frozen=True)
class Job:
    """One model to train, or an existing one, and what to score it on."""

    name: str  # of its row, which it shares with its other seeds
    overrides: list[str]
    config: Config  # composed from them
    tests: tuple[TestSet, ...]
    arguments: tuple[str, ...]  # that make this run alone
    key: str  # changes when the model would
    trained_with: Config
    checkpoint: Path | None = None
    seconds: float = SECONDS

    @property
    def id(self) -> str:
        data = Path(self.trained_with["data"]["name"]).name
        return f"{data}-{self.name}-seed{self.trained_with['seed']}"

    @property
    def predict(self) -> Config:
        """The predictor's options."""
        return {k: v for k, v in self.config["predict"].items() if k != "after_training"}

    def command(self, tests: Sequence[str]) -> str:
        limit = [] if self.seconds == SECONDS else [f"seconds={self.seconds:g}"]
        return shlex.join(
            ["text2sql", "benchmark", *self.arguments, *limit, f"test_on=[{','.join(tests)}]"]
        )

    def scoring_key(self, test: TestSet) -> str:
        return short_digest(
            self.key, test.digest, self.predict, self.config["precision"], self.seconds
        )


def plan(options: Options) -> list[Job]:
    jobs = [*(_training_jobs(options) if options.trains else ())]
    jobs += [job for entry in options.checkpoints for job in _checkpoint_jobs(entry, options)]
    load = cache(_test_set)
    planned: dict[str, Job] = {}
    for job in jobs:
        data = job.config["data"]
        tests = [
            load(entry, data["split"], job.config["data_dir"])
            for entry in options.test_on or [data["name"]]
        ]
        _check(job, tests)
        if job.id in planned:
            raise Text2SQLError(
                f"Two runs would both be {job.id}. Give each variant its own overrides, and name "
                "checkpoints as in 'checkpoints=[old=runs/a,new=runs/b]'."
            )
        planned[job.id] = replace(job, tests=tuple(dict.fromkeys(tests)), seconds=options.seconds)
    return list(planned.values())


def default_run_dir(jobs: Sequence[Job], options: Options) -> Path:
    parts = [(job.id, [job.scoring_key(test) for test in job.tests]) for job in jobs]
    return Path("runs") / f"benchmark-{short_digest(parts, options.records, options.baseline)[:8]}"


def short_digest(*parts: Any) -> str:
    return sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:12]


def _training_jobs(options: Options) -> Iterator[Job]:
    for encoder, (variant, own) in product(options.encoders or [""], _variants(options)):
        common, chosen = options.overrides, []
        if encoder:
            common, own = applicable(common, own, encoder, options.encoders)
            chosen = [f"encoder={encoder}"]
        rows = [f"encoders=[{encoder}]"] if encoder else []
        name, arguments = _named(encoder, variant, own)
        for seed in options.seeds or [""]:
            overrides = [*common, *chosen, *own, *([f"seed={seed}"] if seed else [])]
            config = compose(overrides)
            learned = {k: v for k, v in flat(config).items() if not k.startswith(INCIDENTAL)}
            yield Job(
                name or config["encoder"]["name"],
                overrides,
                config,
                (),
                (*rows, *_shown(common), *arguments, f"seeds=[{config['seed']}]"),
                short_digest(learned),
                config,
            )


def _checkpoint_jobs(entry: str, options: Options) -> Iterator[Job]:
    from text2sql.model.checkpoint import FINAL, find_checkpoint, read_manifest

    base, _, path = entry.partition("=")
    if not path or not NAME.fullmatch(base):
        base, path = "", entry
    folder = find_checkpoint(None if path == BUNDLED else path).resolve()
    manifest = read_manifest(folder)
    contents = []
    for file in manifest.files:
        with (folder / file).open("rb") as opened:
            contents.append(file_digest(opened, "sha256").hexdigest())
    given = Path(path).resolve()
    base = base or re.sub(r"[^\w.+-]+", "_", (given.parent if given.name == FINAL else given).name)
    # With no encoders, the variants are ways to predict with the checkpoints.
    for variant, own in [("", [])] if options.encoders else _variants(options):
        name, arguments = _named(base, variant, own)
        yield Job(
            name,
            [*options.overrides, *own],
            compose([*options.overrides, *own]),
            (),
            (f"checkpoints=[{without_paths(entry)}]", *_shown(options.overrides), *arguments),
            short_digest(contents),
            manifest.config,
            folder,
        )


def _variants(options: Options) -> list[tuple[str, list[str]]]:
    return list(options.variants.items()) or [("", [])]


def _named(base: str, variant: str, overrides: list[str]) -> tuple[str, list[str]]:
    """A row's name, and the arguments that give it. A variant that changes nothing adds none."""
    if not variant or (base and not overrides):
        return base, []
    name = f"{base}+{variant}" if base else variant
    return name, [f"variants.{variant}={' '.join(_shown(overrides))}"]


def _check(job: Job, tests: Sequence[TestSet]) -> None:
    config = job.trained_with
    if not job.checkpoint:
        for name in config["encoder"].get("relations", ()):
            relations[name]  # raises, with the nearest name
    holds_out = config["train"]["hold_out"] or config["train"]["select"] == "held_out"
    only_fit = all(part.split == "fit" for part in parts_of(config))
    if not holds_out and not only_fit and any(test.split == "held_out" for test in tests):
        log.warning("%s is trained on the held-out databases. Add train.hold_out=true.", job.id)


def _shown(overrides: Sequence[str]) -> list[str]:
    return [without_paths(each) for each in overrides if not each.startswith("data_dir=")]


def _test_set(entry: str, default_split: str, data_dir: str) -> TestSet:
    dataset, name = dataset_and_split(entry, default_split)
    return TestSet(dataset, name, _split_digest(load_split(dataset, name, Path(data_dir)), entry))


def _split_digest(split: Split, entry: str) -> str:
    turns = [
        (dialogue.database.name, turn.question, turn.gold)
        for dialogue in split.dialogues
        for turn in dialogue.turns
    ]
    if not turns or any(gold is None for *_, gold in turns):
        raise Text2SQLError(f"{entry} lacks questions or their gold. Test on a split with both.")
    return short_digest(turns)
