from importlib.util import find_spec

import pytest
import torch
from accelerate import Accelerator
from accelerate.state import AcceleratorState

from text2sql.configuration import compose
from text2sql.datasets import Split
from text2sql.model.hardware import choose_device, to_device
from text2sql.model.prediction import Predictor
from text2sql.testing import demo_batch, demo_dialogues, new_model
from text2sql.training.loop import Trainer
from text2sql.training.optimiser import Optimiser
from text2sql.training.run import Run

pytestmark = [
    pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device"),
    pytest.mark.parametrize(
        "overrides",
        [
            "encoder=none decoder=transformer",
            "encoder=rat decoder=transformer",
            "encoder=rat decoder=lstm decoder.pointer=alignment encoder.losses.alignment=1",
            "encoder=lgesql decoder=onlstm encoder.mode=mmc",
            "encoder=lgesql decoder=transformer train.optimiser=muon_all",
            "encoder=s2sql decoder=transformer",
            "encoder=r2sql decoder=editing",
        ],
    ),
]


@pytest.fixture
def config(small, overrides, tmp_path):
    if "s2sql" in overrides and not find_spec("en_core_web_sm"):
        pytest.skip("run scripts/install_spacy_models.sh")
    AcceleratorState._reset_state(reset_partial_state=True)  # it keeps the first device it is given
    yield compose([*small, *overrides.split(), "device=cuda", f"run_dir={tmp_path}"])
    AcceleratorState._reset_state(reset_partial_state=True)


def test_a_bf16_step_never_waits_for_the_device(config):
    choose_device("cuda")
    model, split = new_model(config | {"precision": "bf16"}), tuple(demo_dialogues())
    trainer = Trainer(model, [Split("demo", "train", split)], Run(config["run_dir"]), Accelerator())
    first, *steps = trainer._batches(4, 0)
    trainer.step(first, 0, 4)  # allocates the optimiser's state
    torch.cuda.set_sync_debug_mode("error")
    try:
        results = [trainer.step(batches, step, 4) for step, batches in enumerate(steps, start=1)]
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert all(each["applied"].is_cuda and each["applied"] == 1 for each in results)


def test_a_nan_gradient_changes_nothing(config):
    device = choose_device("cuda")
    model = new_model(config).to(device)
    optimiser = Optimiser(model, config["train"], bf16=True)
    batch = to_device(demo_batch(model), device)
    sum(model(batch).values()).backward()
    assert optimiser.step(0.2)
    before = {name: t.clone() for name, t in (model.state_dict() | optimiser.state()).items()}
    sum(model(batch).values()).backward()
    model.decoder.query.weight.grad[0, 0] = torch.nan
    assert not optimiser.step(0.2)
    torch.testing.assert_close(model.state_dict() | optimiser.state(), before, rtol=0, atol=0)


def test_cuda_equals_the_cpu(config, monkeypatch):
    monkeypatch.setattr(torch.backends.cudnn, "allow_tf32", False)
    monkeypatch.setattr("text2sql.sql.state.MAX_ACTIONS", 10)  # an untrained model rambles
    model, split = new_model(config), Split("demo", "train", tuple(demo_dialogues()[:3]))
    batch, results = demo_batch(model), []
    for device in ("cpu", "cuda"):
        sql = Predictor(model, 2, device, "float32").predict(split)
        with torch.no_grad():
            moved = to_device(batch, torch.device(device))
            results.append((sql, model(moved), model.encode(moved[0]).nodes[moved[0].mask]))
    assert results[0][0] == results[1][0]
    torch.testing.assert_close(
        results[0][1:], results[1][1:], rtol=1e-3, atol=1e-3, check_device=False
    )
