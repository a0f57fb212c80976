import json
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from text2sql.errors import Text2SQLError
from text2sql.evaluation import Gold
from text2sql.evaluation.hardness import hardness_of
from text2sql.model.checkpoint import load_checkpoint
from text2sql.model.graph_parser import GraphParser
from text2sql.training import loop
from text2sql.training.course import POOL
from text2sql.training.loop import Trainer, train
from text2sql.training.mix import training_splits
from text2sql.training.optimiser import Optimiser


@pytest.fixture(scope="module")
def finished(configure):
    config = configure("train.max_steps=25", "train.minutes=60", "train.rate=0.01")
    return config, train(config)


@pytest.fixture
def seen(monkeypatch):
    """The questions of each step."""
    steps, collate = [], GraphParser.collate

    def noting(model, draws):
        steps.append([draw.lesson.graph.questions[-1] for draw in draws])
        return collate(model, draws)

    monkeypatch.setattr(GraphParser, "collate", noting)
    return steps


def hardness(dialogue):
    return hardness_of(Gold(dialogue.turns[0].gold, dialogue.database).query)


def spoil_steps(monkeypatch, is_spoiled):
    step, count = Optimiser.step, iter(range(1000))

    def spoiling(optimiser, progress):
        if is_spoiled(next(count)):
            optimiser.parameters["decoder.query.bias"].grad[0] = torch.nan
        return step(optimiser, progress)

    monkeypatch.setattr(Optimiser, "step", spoiling)


def test_a_budget_in_steps_comes_first_and_the_loss_falls(finished):
    _, record = finished
    assert [point["step"] for point in record.curve] == [20, 25]
    assert record.curve[1]["loss"] < record.curve[0]["loss"]


def test_tensorboard_holds_the_curve(finished):
    config, record = finished
    events = EventAccumulator(str(Path(config["run_dir"]) / "tensorboard")).Reload()
    for name in ("loss", "actions", "pruning"):
        logged = {event.step: event.value for event in events.Scalars(name)}
        assert logged == pytest.approx({point["step"]: point[name] for point in record.curve})


def test_a_budget_in_epochs(configure, own_data):
    record = train(configure(f"data.train=[{own_data}]", "train.epochs=2"))
    assert (record.examples, record.step, record.epochs) == (14, 7, 2)


def test_a_budget_in_minutes_learns_nothing_while_it_is_timed(configure, monkeypatch):
    clock, step = [0], Trainer.step

    def taking_ten_seconds(*arguments):
        clock[0] += 10
        return step(*arguments)

    monkeypatch.setattr(Trainer, "step", taking_ten_seconds)
    monkeypatch.setattr(loop, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    timed = train(configure("train.minutes=0.5"))
    assert (timed.step, timed.train_seconds) == (3, 30)
    assert timed.curve == train(configure("train.max_steps=3")).curve


def test_a_dataset_listed_twice_counts_twice(configure, own_data, seen):
    mix = f"data.train=[{own_data}:fit,{own_data}:held_out,{own_data}:held_out]"
    # One pool of batches of 9 holds whole epochs of the 18.
    record = train(configure(mix, f"train.max_steps={POOL}", "train.batch_size=9"))
    assert record.examples == 18
    assert (
        sorted(Counter(q for step in seen for q in step).values())
        == [POOL // 2] * 6 + [3 * POOL // 2] * 4
    )


def test_stages_filter_by_hardness_and_dataset(configure, own_data, seen):
    stages = f"[{{until:0.25,hardness:[hard,extra]}},{{until:0.5,datasets:['{own_data}']}}]"
    config = configure(
        f"data.train=[demo,{own_data}]", f"train.stages={stages}", "train.max_steps=8"
    )
    train(config)
    demo, own = (
        {d.turns[0].question: hardness(d) for d in split.dialogues}
        for split in training_splits(config)
    )
    assert {demo[question] for step in seen[:2] for question in step} <= {"hard", "extra"}
    assert all(question in own for step in seen[2:4] for question in step)
    rest = [question for step in seen[4:] for question in step]
    assert set(rest) - set(own) and "easy" in {demo[question] for question in rest}


def test_gold_outside_the_grammar_is_counted_and_listed(configure, own_data):
    record = {"db_id": "ferries", "question": "Shout.", "query": "SELECT upper(name) FROM ferry"}
    with (own_data / "train.jsonl").open("a") as file:
        file.write(f"\n{json.dumps(record)}")
    result = train(configure(f"data.train=[{own_data}]", "train.max_steps=1"))
    (skipped,) = result.skipped
    assert result.examples == 14 and "train.jsonl" in skipped and "UPPER" in skipped


def test_init_continues_from_a_run_even_with_a_new_relation(configure, finished):
    source = finished[0]
    relations = ",".join(["semantic_link", *source["encoder"]["relations"]])
    frozen = ("train.max_steps=1", "train.rate=0", "train.lm_rate=0")
    config = configure(f"init={source['run_dir']}", f"encoder.relations=[{relations}]", *frozen)
    train(config)
    old, new = (load_checkpoint(each["run_dir"]) for each in (source, config))
    rows = [new.label_names.index(name) for name in old.label_names]
    assert len(rows) < len(new.label_names)
    for name, weight in old.state_dict().items():
        kept = new.state_dict()[name]
        assert torch.equal(weight, kept if kept.shape == weight.shape else kept[rows]), name
    with pytest.raises(Text2SQLError, match="needs width=32"):
        train(configure(f"init={source['run_dir']}", "width=64"))


def test_the_checkpoint_that_scores_best_on_held_out_databases_is_kept(
    configure, own_data, monkeypatch
):
    monkeypatch.setattr("text2sql.sql.state.MAX_ACTIONS", 10)  # an untrained model rambles
    score, scripted, evaluate, snapshots = loop.score, [0.25, 0.75, 0.5], Trainer._evaluate, []

    def scoring(split, predictions):
        assert len(score(split, predictions).examples) == 4
        return SimpleNamespace(exact_match=scripted[len(snapshots) - 1])

    def noting(trainer, record):
        snapshots.append({name: t.clone() for name, t in trainer.model.state_dict().items()})
        evaluate(trainer, record)

    monkeypatch.setattr(loop, "score", scoring)
    monkeypatch.setattr(Trainer, "_evaluate", noting)
    options = ("train.select=held_out", "train.epochs=3", "train.batch_size=5")
    config = configure(f"data.train=[{own_data}]", *options)
    record = train(config)
    assert record.examples == 10
    assert [point["held_out"] for point in record.curve] == scripted
    kept = load_checkpoint(config["run_dir"]).state_dict()
    torch.testing.assert_close(kept, snapshots[1], rtol=0, atol=0)


def test_steps_that_are_not_finite_are_skipped_and_counted(configure, monkeypatch):
    spoil_steps(monkeypatch, lambda step: step in (0, 7, 20))
    config = configure("train.max_steps=21", "train.batch_size=1")
    record = train(config)
    assert record.non_finite_steps == 3
    assert torch.tensor([point["loss"] for point in record.curve]).isfinite().all()
    assert all(each.isfinite().all() for each in load_checkpoint(config["run_dir"]).parameters())


def test_a_run_with_no_finite_step_stops(configure, monkeypatch):
    spoil_steps(monkeypatch, lambda step: True)
    with pytest.raises(Text2SQLError, match=r"finite gradient.*Lower train\.rate"):
        train(configure("train.max_steps=2"))


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("data.train=[demo:dev]", "'demo:dev', which is for testing"),
        ("data.train=[demo,spider:test]", "'spider:test', which is for testing"),
        ("train.select=dev", "Unknown train.select 'dev'"),
        ("train.select=held_out", "none of Spider's held-out databases"),
        ("train.epochs=0", "train.epochs must be a number above 0"),
        ("train.optimiser=adam", "Did you mean 'adamw'"),
        ("train.stages=[{until:2}]", "`until` between 0 and 1"),
        ("train.stages=[{until:0.5,hardnes:[easy]}]", "Did you mean 'hardness'"),
        ("encoder.heads=5", "does not split into 5 heads"),
        ("init=nowhere", "holds no checkpoint"),
    ],
)
def test_a_wrong_setting_is_refused_and_its_folder_stays_free(configure, override, message):
    config = configure(override, "train.max_steps=1")
    with pytest.raises(Text2SQLError, match=message):
        train(config)
    assert not (Path(config["run_dir"]) / "config.json").exists()
