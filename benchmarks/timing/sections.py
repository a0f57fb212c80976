"""The tables of the benchmark. Each yields its rows as a name and a call that measures it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from text2sql.configuration import CONFIG_FOLDER, group_options
from text2sql.datasets import load_split
from text2sql.evaluation import write_predictions
from text2sql.storage import default_data_dir
from timing.processes import Figures, command, in_process
from timing.workloads import SAMPLE_DATABASES, Generated, SpiderSample, Workload

Rows = Iterator[tuple[str, Callable[[], Figures]]]

SMALL, USUAL, WIDE = "Small: 12 columns", "Usual: 30 columns", "10× columns"
LONG, MANY = "10× rows", "10× questions"
DATASET_QUESTIONS = 1000  # 50 for each database, as Spider has
SAME_WORK = [
    "lm=minilm",
    "lm.freeze_embeddings=false",
    "train.optimiser=adamw",
    "train.batch_size=20",
    "train.sampling.distractors=null",
    "train.sampling.keep_columns=1",
]
PEER_SHAPES = {
    "ASTormer's shape": "encoder=rat encoder.layers=2 width=256 decoder=transformer"
    " decoder.layers=2 encoder.losses.pruning=0",
    "LGESQL's shape": "encoder=lgesql encoder.mode=msde encoder.layers=8 width=256 decoder=onlstm"
    " decoder.hidden=512",
    "RAT-SQL's shape": "encoder=rat encoder.layers=8 width=384 decoder=lstm decoder.hidden=512"
    " decoder.pointer=alignment encoder.losses.alignment=1 encoder.losses.pruning=0",
}


@dataclass
class Bench:
    scratch: Path
    checkpoint: str | None
    device: str
    precision: str
    questions: int | None  # in each workload; None takes its own number
    predictions: Path | None  # for Spider dev

    @cached_property
    def sizes(self) -> dict[str, Generated]:
        usual = Generated(self.scratch / "usual", questions=self.questions or Generated.questions)
        sizes = {
            SMALL: replace(usual, folder=self.scratch / "small", tables=2),
            USUAL: usual,
            WIDE: replace(usual, folder=self.scratch / "wide", tables=10 * usual.tables),
            LONG: replace(usual, folder=self.scratch / "long", rows=10 * usual.rows),
            MANY: replace(usual, folder=self.scratch / "many", questions=10 * usual.questions),
        }
        for workload in sizes.values():
            workload.write()
        return sizes

    @property
    def sample(self) -> SpiderSample:
        return SpiderSample(self.questions or SpiderSample.questions)

    def with_config(self, job: str, workload: Workload, *overrides: str) -> Callable[[], Figures]:
        hardware = [f"device={self.device}", f"precision={self.precision}"]
        return partial(in_process, job, workload, [*hardware, *overrides])

    def with_checkpoint(self, job: str, workload: Workload, *others: str) -> Callable[[], Figures]:
        return partial(in_process, job, workload, self.checkpoint, self.device, *others)


def preprocessing(bench: Bench) -> Rows:
    """Preprocessing, from an empty cache"""
    for name, workload in bench.sizes.items():
        yield name, bench.with_config("preprocess", workload)


def training(bench: Bench) -> Rows:
    """Training, default recipe"""
    for name in (SMALL, USUAL, WIDE):
        yield name, bench.with_config("train", bench.sizes[name])


def parts(bench: Bench) -> Rows:
    """Training with each graph encoder and each decoder, on the usual schema"""
    options = group_options([CONFIG_FOLDER])
    for choice in (
        f"{group}={name}" for group in ("encoder", "decoder") for name in options[group]
    ):
        if choice != "encoder=t5":  # a model of its own
            yield choice, bench.with_config("train", bench.sizes[USUAL], choice)


def latency(bench: Bench) -> Rows:
    """One new question, warm, at beam 5, in float32"""
    for name in (SMALL, USUAL, WIDE, LONG):
        yield f"Text to SQL. {name}", bench.with_checkpoint("parse", bench.sizes[name])
    yield f"Text to rows, Python. {USUAL}", bench.with_checkpoint("ask", bench.sizes[USUAL])
    yield f"Text to rows, HTTP. {USUAL}", bench.with_checkpoint("ask_over_http", bench.sizes[USUAL])


def batch(bench: Bench) -> Rows:
    """Batch prediction at beam 5"""
    for name, workload in bench.sizes.items():
        yield name, bench.with_checkpoint("predict", workload, bench.precision)


def scoring(bench: Bench) -> Rows:
    """The whole `text2sql score` command, with execution"""

    def score(dataset: str, predictions: Path | None = None) -> Figures:
        if predictions is None:
            split, predictions = load_split(dataset, "dev", default_data_dir()), gold_file
            golds = [turn.gold or "" for each in split.dialogues for turn in each.turns]
            write_predictions(predictions, split, golds)
        return command("score", f"data={dataset}", f"predictions={predictions}")

    gold_file = bench.scratch / "gold.sql"
    for name, workload in bench.sizes.items():
        yield name, partial(score, str(workload.folder))
    source = bench.predictions.name if bench.predictions else "its gold queries"
    yield f"Spider dev: {source}", partial(score, "spider", bench.predictions)


def start(bench: Bench) -> Rows:
    """Whole commands, from a new process and an empty cache"""
    yield "--help", partial(command, "--help")
    flags = ["--checkpoint", bench.checkpoint] if bench.checkpoint else []
    for name in (USUAL, WIDE, LONG):
        database = str(bench.sizes[name].database)
        yield f"ask. {name}", partial(command, "ask", database, "List the stores in Oslo.", *flags)
    usual = bench.sizes[USUAL]
    overrides = [f"data={usual.folder}", f"output={bench.scratch / 'predicted.sql'}"]
    overrides += [f"device={bench.device}", f"precision={bench.precision}"]
    overrides += [f"checkpoint={bench.checkpoint}"] if bench.checkpoint else []
    yield f"predict, {usual.questions} questions", partial(command, "predict", *overrides)


def same_work(bench: Bench) -> Rows:
    """Same work as other parsers, on a sample of Spider's training set"""
    for sample in (bench.sample, SpiderSample(DATASET_QUESTIONS)):
        yield f"Preprocessing, {sample.questions}", bench.with_config("preprocess", sample)
    for name, shape in PEER_SHAPES.items():
        overrides = [*SAME_WORK, *shape.split()]
        yield f"Training, {name}", bench.with_config("train", bench.sample, *overrides)
    yield "Training, default recipe", bench.with_config("train", bench.sample)
    first = SpiderSample(min(bench.sample.questions, SAMPLE_DATABASES))
    yield f"Text to SQL, beam 5, the first {first.questions}", bench.with_checkpoint("parse", first)


SECTIONS = {
    section.__name__.replace("_", "-"): section
    for section in (preprocessing, training, parts, latency, batch, scoring, start, same_work)
}
