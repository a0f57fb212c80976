"""Contract checks for a new encoder, decoder, loss or relation.

Each takes Hydra overrides or a composed config, runs on the demo data on the CPU, and raises
`AssertionError` if the model breaks the contract:

    check_contract(["plugins=[my_encoder.py]", "encoder=mine", "width=64"])
"""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import torch

from text2sql.configuration import compose
from text2sql.datasets import Dialogue, Split, load_split
from text2sql.graph.batch import Gold, GraphBatch
from text2sql.graph.cache import Cache
from text2sql.graph.sampling import Draw
from text2sql.model.base import Config, Model
from text2sql.model.checkpoint import load_checkpoint, save_checkpoint
from text2sql.model.graph_parser import GraphParser
from text2sql.model.prediction import Predictor
from text2sql.sql import print_sql, read_sql
from text2sql.storage import default_data_dir
from text2sql.training.optimiser import Optimiser

Setup = Config | Sequence[str]

TURNS = (1, 1, 2, 1, 3, 1, 1)  # of each demo dialogue
TOLERANCE = 1e-4


def check_contract(setup: Setup) -> None:
    """Run all four checks."""
    for check in (check_padding, check_gradients, check_save_and_load, check_overfits):
        check(setup)


def check_padding(setup: Setup) -> None:
    """An example's node states and losses depend neither on its batch nor on its place there."""
    model = new_model(setup).eval()
    draws = whole_draws(model, demo_dialogues())
    with torch.no_grad():
        batches = [model.collate([draw]) for draw in draws]
        alone = [model.encode(graphs).nodes[0] for graphs, _ in batches]
        losses = [model(batch) for batch in batches]
        for order in (slice(None), slice(None, None, -1)):
            batch = model.collate(draws[order])
            for padded, own in zip(model.encode(batch[0]).nodes, alone[order], strict=True):
                _assert_close(padded[: len(own)], own, "the node states")
            for name, total in model(batch).items():
                parts = torch.stack([each[name] for each in losses])
                _assert_close(total, parts.sum(), f"the loss '{name}'")


def check_gradients(setup: Setup) -> None:
    """Every trainable parameter gets a finite gradient."""
    model = new_model(setup).train()
    torch.autograd.backward(list(model(demo_batch(model)).values()))
    for name, parameter in model.named_parameters():
        gradient = parameter.grad
        # A key's bias cancels in the softmax, so only a matrix's gradient must be non-zero.
        if parameter.requires_grad and (
            gradient is None or (gradient.dim() > 1 and not gradient.any())
        ):
            raise AssertionError(f"{name} gets no gradient.")
        if gradient is not None and not gradient.isfinite().all():
            raise AssertionError(f"The gradient of {name} is not finite.")


def check_save_and_load(setup: Setup) -> None:
    """A checkpoint gives the same loss and the same SQL as the model that it was saved from."""
    model = new_model(setup).eval()
    with TemporaryDirectory() as scratch, torch.no_grad():
        save_checkpoint(model, Path(scratch) / "model")
        loaded = load_checkpoint(Path(scratch) / "model")
        batch = demo_batch(model)
        if loaded(batch) != model(batch):
            raise AssertionError("The loaded model has another loss.")
        before, after = (_predict(each, demo_dialogues()[:3]) for each in (model, loaded))
    if before != after:
        raise AssertionError(f"The loaded model writes {after}, not {before}.")


def check_overfits(setup: Setup, max_steps: int = 200) -> None:
    """Trained on ten examples, the model writes their SQL."""
    model = new_model(setup)
    dialogues = demo_dialogues()
    wanted = [
        print_sql(read_sql(turn.gold or "", each.database.schema), each.database.schema)
        for each in dialogues
        for turn in each.turns
    ]
    options = model.config["train"] | {"rate": 1e-2, "lm_rate": 1e-3, "warmup": 0, "decay": 0}
    optimiser = Optimiser(model, options, bf16=False)
    batch = demo_batch(model)
    for step in range(1, max_steps + 1):
        losses = model.train()(batch)
        torch.autograd.backward(list(losses.values()))
        optimiser.step(step / max_steps)
        is_close = step % 5 == 0 and losses["actions"] < len(wanted)
        if is_close and _predict(model, dialogues) == wanted:
            return
    for found, gold in zip(_predict(model, dialogues), wanted, strict=True):
        if found != gold:
            raise AssertionError(f"After {max_steps} steps the model writes {found}, not {gold}.")


def new_model(setup: Setup) -> GraphParser:
    """An untrained model, seeded by the config."""
    config = setup if isinstance(setup, dict) else compose(setup)
    torch.manual_seed(config["seed"])
    return GraphParser(config)


def demo_dialogues() -> list[Dialogue]:
    """Ten questions of the demo data, some of them strung into dialogues."""
    singles = load_split("demo", "train", default_data_dir()).dialogues
    databases = list(dict.fromkeys(each.database for each in singles))
    random = Random(0)
    turns = {d: [each.turns[0] for each in singles if each.database is d] for d in databases}
    for each in turns.values():
        random.shuffle(each)
    dialogues = []
    for number, count in enumerate(TURNS):
        database = databases[number % len(databases)]
        taken = tuple(turns[database].pop() for _ in range(count))
        dialogues.append(Dialogue(database, taken, f"dialogue {number + 1}"))
    return dialogues


def whole_draws(model: GraphParser, dialogues: Sequence[Dialogue]) -> list[Draw]:
    """Every turn, on its whole schema in the schema's own order."""
    with Cache() as cache:
        return [
            Draw(
                model.lesson(each, turn, cache),
                [table.index for table in each.database.schema.tables],
                [column.index for column in each.database.schema.columns],
                seed=0,
                size=0,
            )
            for each in dialogues
            for turn in range(len(each.turns))
        ]


def demo_batch(model: GraphParser) -> tuple[GraphBatch, Gold]:
    """The ten demo questions as one padded batch."""
    return model.collate(whole_draws(model, demo_dialogues()))


def _predict(model: Model, dialogues: Sequence[Dialogue]) -> list[str]:
    predictor = Predictor(model, beam=2, device="cpu", precision="float32")
    return predictor.predict(Split("demo", "train", tuple(dialogues)))


def _assert_close(found: torch.Tensor, expected: torch.Tensor, what: str) -> None:
    torch.testing.assert_close(
        found,
        expected,
        rtol=TOLERANCE,
        atol=TOLERANCE,
        msg=lambda detail: f"Padding or batch order changes {what}. {detail}",
    )
