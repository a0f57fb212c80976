import pytest
import torch
from torch import nn

from text2sql.testing import demo_batch, new_model
from text2sql.training.optimiser import (
    OPTIMISERS,
    Muon,
    Optimiser,
    freeze_layers,
    make_gradients_sparse,
    schedule,
)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32])
def test_batched_muon_equals_torchs(dtype):
    torch.manual_seed(0)
    starts = [torch.randn(shape) for shape in [(32, 48), (32, 48), (64, 32), (40, 40)]]
    ours, theirs = ([nn.Parameter(start.clone()) for start in starts] for _ in range(2))
    muon = Muon(dict.fromkeys(ours, 0.02), decay=0.1, dtype=dtype)
    reference = torch.optim.Muon(theirs, 0.01, weight_decay=0.1, adjust_lr_fn="match_rms_adamw")
    for _ in range(4):
        for own, other in zip(ours, theirs, strict=True):
            own.grad = torch.randn_like(own)
            other.grad = own.grad.clone()
        muon.step(0.5, torch.tensor(True))
        reference.step()
    for start, own, other in zip(starts, ours, theirs, strict=True):
        # Torch always orthogonalises in bf16, which bounds the agreement.
        assert (own - other).norm() < 0.03 * (other - start).norm()


@pytest.mark.parametrize("rank", [1, 8, 64])
def test_a_wide_matrix_gets_the_update_of_the_plain_iteration(rank):
    torch.manual_seed(0)
    gradient = torch.randn(64, rank) * torch.logspace(0, -6, rank) @ torch.randn(rank, 256)
    matrix = nn.Parameter(torch.zeros_like(gradient))
    matrix.grad = gradient.clone()
    Muon({matrix: 1.0}, decay=0.0, dtype=torch.float32).step(1.0, torch.tensor(True))
    x = gradient.double() / gradient.norm()
    for _ in range(5):
        x = 3.4445 * x - 4.7750 * x @ x.T @ x + 2.0315 * x @ x.T @ x @ x.T @ x
    expected = -0.2 * 256**0.5 * x
    assert (matrix - expected).norm() < 1e-3 * expected.norm()


def test_the_rate_warms_up_stays_level_and_decays():
    found = [schedule(progress, warmup=0.1, decay=0.5) for progress in (0.05, 0.3, 0.75, 1)]
    assert found == pytest.approx([0.5, 1, 0.5, 0])
    assert schedule(0, warmup=0, decay=0) == 1


@pytest.mark.parametrize("name", OPTIMISERS)
def test_a_huge_gradient_is_clipped_and_a_nan_one_changes_nothing(tiny, name):
    model = new_model([*tiny, f"train.optimiser={name}"])
    optimiser, batch = Optimiser(model, model.config["train"], False), demo_batch(model)

    def step(spoil):
        before = {name: tensor.clone() for name, tensor in model.state_dict().items()}
        sum(model(batch).values()).backward()
        for part in (model.decoder.query, model.pretrained.encoder["layer"][0].output.dense):
            spoil(part.weight.grad)
        is_applied = optimiser.step(0.2).item()
        moves = [(tensor - before[name]).abs().max() for name, tensor in model.state_dict().items()]
        return is_applied, torch.stack(moves).max()

    assert step(lambda gradient: None)[0]
    is_applied, move = step(lambda gradient: gradient.mul_(1e12))
    assert is_applied and 0 < move < 5 * model.config["train"]["rate"]
    state = {name: tensor.clone() for name, tensor in optimiser.state().items()}
    assert max(tensor.abs().max() for tensor in state.values()) <= model.config["train"]["clip"]
    for bad in (torch.nan, torch.inf):
        assert step(lambda gradient, bad=bad: gradient[0, :1].fill_(bad)) == (False, 0)
        torch.testing.assert_close(optimiser.state(), state, rtol=0, atol=0)
    assert step(lambda gradient: None)[0]


def test_lower_layers_of_the_language_model_learn_more_slowly(tiny):
    model = new_model([*tiny, "train.layer_decay=0.5", "train.lm_rate=0.1", "train.rate=0.3"])
    groups = Optimiser(model, model.config["train"], False).adam.param_groups
    rates = {parameter: group["peak"] for group in groups for parameter in group["params"]}
    lm = model.pretrained
    parts = (lm.embeddings.LayerNorm, *(each.output.dense for each in lm.encoder.layer))
    assert [rates[part.weight] for part in (*parts, model.encoder.norm)] == [0.05, 0.05, 0.1, 0.3]
    assert lm.get_input_embeddings().weight not in rates


def test_muon_takes_the_language_models_matrices_at_their_own_rate_only_if_asked(small):
    def peaks(name):
        model = new_model(
            [*small, f"train.optimiser={name}", "train.lm_rate=0.1", "train.rate=0.3"]
        )
        return {peak for peak, _ in Optimiser(model, model.config["train"], False).muon.groups}

    assert [peaks(name) for name in OPTIMISERS] == [{0.3}, {0.1, 0.3}, set()]


def test_frozen_layers_stay_as_they_were(tiny):
    model = new_model(tiny)
    lm = model.pretrained
    freeze_layers(lm, 1)
    parts = (lm.embeddings.LayerNorm, *(each.output.dense for each in lm.encoder.layer))
    before = [part.weight.clone() for part in parts]
    sum(model(demo_batch(model)).values()).backward()
    Optimiser(model, model.config["train"], False).step(0.2)
    unchanged = [part.weight.equal(old) for part, old in zip(parts, before, strict=True)]
    assert unchanged == [True, True, False]


def test_sparse_embedding_gradients_give_the_same_weights(tiny):
    def trained(prepare):
        model = new_model([*tiny, "lm.freeze_embeddings=false", "train.optimiser=adamw"]).eval()
        prepare(model.pretrained)
        optimiser, batch = Optimiser(model, model.config["train"], False), demo_batch(model)
        for passes in (2, 1, 1):
            for _ in range(passes):
                sum(model(batch).values()).backward()
            optimiser.step(0.2)
        return model.pretrained.get_input_embeddings()

    dense, sparse = trained(lambda lm: None), trained(make_gradients_sparse)
    assert sparse.sparse and not dense.sparse
    torch.testing.assert_close(sparse.weight, dense.weight)
