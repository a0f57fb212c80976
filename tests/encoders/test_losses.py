from importlib.util import find_spec

import pytest
import torch

from text2sql.encoders.layers import Dropout, LabelEmbedding
from text2sql.encoders.losses import label_cosines
from text2sql.graph.graph import COLUMN_NODE, TABLE_NODE
from text2sql.testing import check_gradients, demo_batch, new_model
from text2sql.training.optimiser import Optimiser

ALL_LOSSES = ["encoder.layers=1", "encoder.losses={pruning:0.5,alignment:2,decoupling:0.1}"]


@pytest.fixture(scope="module")
def encoded(small):
    model = new_model([*small, *ALL_LOSSES]).eval()
    batch, gold = demo_batch(model)
    return model, model.encode(batch), gold


def loss_of(name, encoded):
    model, encoding, gold = encoded
    return model.losses[name](encoding, gold, model.encoder)


def test_decoupling_is_the_squared_norm_off_the_diagonal(encoded):
    expected = 0
    for part in encoded[0].encoder.modules():
        if isinstance(part, LabelEmbedding):
            rows = part.weight[1:] / part.weight[1:].norm(dim=1, keepdim=True)
            expected += (rows @ rows.T * (1 - torch.eye(len(rows)))).square().sum()
    torch.testing.assert_close(loss_of("decoupling", encoded), expected.expand(10))


def test_alignment_rewards_the_best_node_for_each_named_item(encoded):
    _, encoding, gold = encoded
    expected = [
        sum(
            -alignment[:, named & (kinds == kind)].amax(0).log().mean().nan_to_num()
            for kind in (TABLE_NODE, COLUMN_NODE)
        )
        for alignment, named, kinds in zip(
            encoding.alignment, gold.named, encoding.batch.kinds, strict=True
        )
    ]
    torch.testing.assert_close(loss_of("alignment", encoded), torch.stack(expected))


def test_pruning_is_smoothed_cross_entropy_over_the_schema(encoded):
    model, encoding, gold = encoded
    pruning, batch = model.losses["pruning"], encoding.batch
    for row, found in enumerate(loss_of("pruning", encoded)):
        words, items = (encoding.nodes[row, is_it[row]] for is_it in (batch.is_word, batch.is_item))
        remembered = pruning.attention.remember(words[None])
        context = pruning.attention(items[None], remembered, torch.zeros(1, len(words)))[0]
        features = torch.cat([pruning.context(context).tanh(), pruning.item(items).tanh()], -1)
        used = pruning.score(features)[:, 0].sigmoid()
        target = 0.15 + 0.7 * gold.used[row, batch.is_item[row]]
        expected = -(target * used.log() + (1 - target) * (1 - used).log()).sum()
        torch.testing.assert_close(found, expected)


def test_the_model_weights_each_loss(encoded):
    model, encoding, gold = encoded
    parts = model((encoding.batch, gold))
    for name, weight in {"pruning": 0.5, "alignment": 2, "decoupling": 0.1}.items():
        torch.testing.assert_close(parts[name], weight * loss_of(name, encoded).sum())


def test_decoupling_lowers_the_cosine_between_labels(small):
    def mean_cosine(weight):
        overrides = ["encoder.layers=1", "encoder.heads=2", f"encoder.losses.decoupling={weight}"]
        model = new_model([*small, *overrides, "train.rate=0.02"])
        optimiser, batch = Optimiser(model, model.config["train"], False), demo_batch(model)
        for _ in range(5):
            sum(model(batch).values()).backward()
            optimiser.step(0.1)
        cosines = torch.stack(label_cosines(model.encoder))
        return cosines[:, ~torch.eye(cosines.size(1), dtype=torch.bool)].abs().mean()

    assert mean_cosine(0.01) < 0.9 * mean_cosine(0)


@pytest.mark.skipif(not find_spec("en_core_web_sm"), reason="run scripts/install_spacy_models.sh")
def test_syntax_and_decoupling_work_on_rat(small):
    overrides = [*small, *ALL_LOSSES, "encoder.relations=[position,schema,name_link,syntax]"]
    check_gradients(overrides)
    model = new_model(overrides)
    model(demo_batch(model))["actions"].backward()
    assert model.encoder.layers[0].keys.weight.grad[model.label_names.index("syntax.forward")].any()


@pytest.mark.parametrize("rows", [200, 25_000])  # the second is larger than the mask drawn ahead
def test_dropout_keeps_the_mean_and_draws_a_new_mask_each_time(rows):
    dropout, ones = Dropout(0.25), torch.ones(rows, 200)
    first, second = dropout(ones), dropout(ones)
    assert first.unique().tolist() == pytest.approx([0, 4 / 3])
    assert first.mean().item() == pytest.approx(1, abs=0.02)
    assert ((first == 0) & (second == 0)).float().mean().item() == pytest.approx(1 / 16, abs=0.01)
    assert dropout.eval()(ones) is ones
