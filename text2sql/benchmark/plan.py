"""From options to jobs. Whatever can be checked without training is checked here."""

import json
import logging
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any

from text2sql.benchmark.options import NAME, Options
from text2sql.benchmark.records import without_paths
from text2sql.configuration import compose, config_folders, group_options
from text2sql.datasets import Split, load_split
from text2sql.errors import Text2SQLError

log = logging.getLogger(__name__)

Config = dict[str, Any]
BUNDLED = "bundled"
# Overrides under these keys may suit some encoders and not others.
OPTIONAL = ("encoder.", "decoder.", "lm.")
# These say where or how a model is used, not what it learns.
INCIDENTAL = ("run_dir", "data_dir", "device", "predict")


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

    @property
    def id(self) -> str:
        data = Path(self.trained_with["data"]["name"]).name
        return f"{data}-{self.name}-seed{self.trained_with['seed']}"

    @property
    def predict(self) -> Config:
        """The predictor's options."""
        return {k: v for k, v in self.config["predict"].items() if k != "after_training"}

    def command(self, tests: Sequence[str]) -> str:
        return shlex.join(
            ["text2sql", "benchmark", *self.arguments, f"test_on=[{','.join(tests)}]"]
        )

    def scoring_key(self, test: TestSet) -> str:
        return short_digest(self.key, test.digest, self.predict, self.config["precision"])


def plan(options: Options) -> list[Job]:
    trains = options.encoders or options.variants or not (options.checkpoints or options.records)
    jobs = [*(_training_jobs(options) if trains else ())]
    jobs += [_checkpoint_job(entry, options) for entry in options.checkpoints]
    load = cache(_test_set)
    planned: dict[str, Job] = {}
    for job in jobs:
        data = job.config["data"]
        tests = [
            load(entry, data["split"], job.config["data_dir"])
            for entry in options.test_on or [data["name"]]
        ]
        if job.id in planned:
            raise Text2SQLError(
                f"Two runs would both be {job.id}. Give each variant its own overrides, and name "
                "checkpoints as in 'checkpoints=[old=runs/a,new=runs/b]'."
            )
        planned[job.id] = replace(job, tests=tuple(dict.fromkeys(tests)))
    return list(planned.values())


def default_run_dir(jobs: Sequence[Job], options: Options) -> Path:
    parts = [(job.id, [job.scoring_key(test) for test in job.tests]) for job in jobs]
    return Path("runs") / f"benchmark-{short_digest(parts, options.records, options.baseline)[:8]}"


def short_digest(*parts: Any) -> str:
    return sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:12]


def _training_jobs(options: Options) -> Iterator[Job]:
    for encoder in options.encoders or [""]:
        for variant, own in (options.variants or {"": []}).items():
            chosen = [f"encoder={encoder}"] if encoder else []
            overrides = _applicable(_last_wins([*options.overrides, *chosen, *own]), options)
            arguments = [f"encoders=[{encoder}]"] if encoder else []
            arguments += _shown(options.overrides)
            if own or (variant and not encoder):
                arguments.append(f"variants.{variant}={' '.join(_shown(own))}")
            for seed in options.seeds or [""]:
                seeded = _last_wins([*overrides, f"seed={seed}"]) if seed else overrides
                config = compose(seeded)
                name = "+".join(filter(None, [encoder, variant if own or not encoder else ""]))
                yield Job(
                    name or config["encoder"]["name"],
                    seeded,
                    config,
                    (),
                    (*arguments, f"seeds=[{config['seed']}]"),
                    short_digest({k: v for k, v in config.items() if k not in INCIDENTAL}),
                    config,
                )


def _checkpoint_job(entry: str, options: Options) -> Job:
    from text2sql.model.checkpoint import FINAL, find_checkpoint, read_manifest

    name, _, path = entry.partition("=")
    if not path or not NAME.fullmatch(name):
        name, path = "", entry
    folder = find_checkpoint(None if path == BUNDLED else path).resolve()
    manifest = read_manifest(folder)
    contents = []
    for file in manifest.files:
        with (folder / file).open("rb") as opened:
            contents.append(file_digest(opened, "sha256").hexdigest())
    given = Path(path).resolve()
    name = name or re.sub(r"[^\w.+-]+", "_", (given.parent if given.name == FINAL else given).name)
    return Job(
        name,
        options.overrides,
        compose(options.overrides),
        (),
        (f"checkpoints=[{without_paths(entry)}]", *_shown(options.overrides)),
        short_digest(contents),
        manifest.config,
        folder,
    )


def _key(override: str) -> str:
    return override.partition("=")[0]


def _last_wins(overrides: Sequence[str]) -> list[str]:
    return list({_key(override): override for override in overrides}.values())


def _shown(overrides: Sequence[str]) -> list[str]:
    return [without_paths(each) for each in overrides if _key(each) != "data_dir"]


def _applicable(overrides: list[str], options: Options) -> list[str]:
    """Without the overrides that only other encoders have. A key that none has stays, and fails."""
    optional = [each for each in overrides if each.startswith(OPTIONAL)]
    if not optional or not options.encoders:
        return overrides
    base = [each for each in overrides if each not in optional]
    config = compose(base)
    built_in = group_options(config_folders())["encoder"]
    for override in optional:
        others = (
            compose(_last_wins([*base, f"encoder={other}"]))
            for other in [*options.encoders, *built_in]
        )
        if not _has(config, _key(override)) and any(_has(c, _key(override)) for c in others):
            log.info("%s has no %s, so runs without it.", config["encoder"]["name"], _key(override))
            overrides = [each for each in overrides if each != override]
    return overrides


def _has(config: Any, key: str) -> bool:
    first, _, rest = key.partition(".")
    return isinstance(config, dict) and first in config and (not rest or _has(config[first], rest))


def _test_set(entry: str, default_split: str, data_dir: str) -> TestSet:
    dataset, _, name = entry.rpartition(":")
    if not dataset or not name.isidentifier():
        dataset, name = entry, default_split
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
