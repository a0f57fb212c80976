import math
from itertools import combinations

import pytest
import torch

from text2sql.configuration import compose
from text2sql.encoders import encoders
from text2sql.encoders.decay import Decay
from text2sql.encoders.r2sql import ImplicitRelations
from text2sql.errors import Text2SQLError
from text2sql.model.base import options_of
from text2sql.testing import demo_batch, new_model

# Three turns of two words each, then two schema items.
AGES = torch.tensor([[2, 2, 1, 1, 0, 0, 0, 0]])
IS_WORD = torch.tensor([[True] * 6 + [False] * 2])


@pytest.fixture(scope="module")
def model(small):
    return new_model([*small, "encoder=r2sql"])


@pytest.fixture(scope="module")
def batch(model):
    return demo_batch(model)[0]


@pytest.mark.parametrize(
    ("level", "ages"), [("utterance", [2, 2, 1, 1, 0, 0]), ("token", [4, 3, 2, 1, 0, 0])]
)
@pytest.mark.parametrize(
    ("form", "rate", "formula"),
    [
        ("linear", 0.3, lambda age: max(0.1, 1 - 0.3 * age)),
        ("exponential", 0.7, lambda age: 0.7**age),
        ("inverse_sigmoid", 5.0, lambda age: 5 / (5 + math.exp(age / 5))),
    ],
)
def test_schedules_follow_their_formulas(level, ages, form, rate, formula):
    weights = Decay(4, form, level, rate)(torch.randn(1, 8, 4), AGES, IS_WORD)
    assert weights[0].tolist() == pytest.approx([*map(formula, ages), 1, 1])


@pytest.mark.parametrize("level", ["token", "utterance"])
def test_the_gate_reads_a_word_or_the_mean_of_its_turn(level):
    decay, nodes = Decay(4, "gate", level), torch.randn(1, 8, 4)
    words = nodes[0, :6]
    if level == "utterance":
        words = words.view(3, 2, 4).mean(1).repeat_interleave(2, 0)
    expected = decay.gate[2](decay.gate[0](words).relu()).sigmoid()[:, 0]
    torch.testing.assert_close(decay(nodes, AGES, IS_WORD)[0], torch.cat([expected, torch.ones(2)]))


def test_implicit_relations_are_bilinear_attention_with_faded_words(batch):
    view, nodes = ImplicitRelations(16), torch.randn(*batch.kinds.shape, 16)
    memory = torch.where(batch.is_word, 0.5**batch.ages, 1.0)
    for row, found in enumerate(view(nodes, batch, memory)):
        is_word, is_item = batch.is_word[row], batch.is_item[row]
        words, items = nodes[row, is_word], nodes[row, is_item]
        to_words = (view.to_words.weight(items) @ words.T / 4).softmax(-1) * memory[row, is_word]
        to_items = (view.to_items.weight(words) @ items.T / 4).softmax(-1)
        torch.testing.assert_close(found[is_item], to_words @ words)
        torch.testing.assert_close(found[is_word], to_items @ items)


def test_each_override_changes_the_output(model, batch):
    nodes = torch.randn(*batch.kinds.shape, 16)
    outputs = {}
    for override in (
        "layers=1",
        "dcri=false",
        "dcre=false",
        "decay=none",
        "decay=gate",
        "decay=linear",
        "decay=inverse_sigmoid",
        "decay_level=token",
        "decay_rate=0.3",
        "decay_on=[dcri]",
        "decay_on=[dcre]",
    ):
        config = compose(["encoder=r2sql", "encoder.layers=1", f"encoder.{override}"])["encoder"]
        torch.manual_seed(0)  # the same weights wherever the parts are the same
        options = options_of(config, "relations", "losses")
        encoder = encoders.create("r2sql", model.builder.label_set, 16, **options).eval()
        outputs[override] = encoder(nodes, batch)[batch.mask]
    for first, second in combinations(outputs, 2):
        assert not torch.allclose(outputs[first], outputs[second], atol=1e-3), (first, second)


@pytest.mark.parametrize(
    ("option", "hint"),
    [
        ({"decay": "exponental"}, "exponential"),
        ({"decay_level": "tokens"}, "token"),
        ({"decay_on": ["dcree"]}, "dcre"),
        ({"dcir": False}, "dcri"),
    ],
)
def test_a_mistyped_option_gets_a_suggestion(model, option, hint):
    with pytest.raises(Text2SQLError, match=f"Did you mean '{hint}'"):
        encoders.create("r2sql", model.builder.label_set, 16, **option)
