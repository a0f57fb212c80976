"""The published checks, over everything that is registered."""

from importlib.util import find_spec
from itertools import cycle

import pytest
import torch
from transformers import AutoModel, AutoTokenizer

from text2sql import testing
from text2sql.configuration import compose
from text2sql.decoders import decoders
from text2sql.encoders import Encoder, encoders
from text2sql.model.base import Request
from text2sql.model.prediction import Predictor

ENCODERS, DECODERS = list(encoders), list(decoders)


def overrides(small, encoder, decoder):
    if encoder == "s2sql" and not find_spec("en_core_web_sm"):
        pytest.skip("run scripts/install_spacy_models.sh")
    chosen = [*small, f"encoder={encoder}", f"decoder={decoder}"]
    if encoder != "none":
        # Two layers hold LGESQL's first edge update.
        chosen += [
            f"encoder.layers={2 if encoder in ('lgesql', 's2sql') else 1}",
            "encoder.heads=2",
        ]
    return [*chosen, "decoder.hidden=64" if decoder.endswith("lstm") else "decoder.layers=1"]


@pytest.fixture(autouse=True)
def short_queries(monkeypatch):
    monkeypatch.setattr("text2sql.sql.state.MAX_ACTIONS", 40)  # an untrained model rambles


@pytest.mark.parametrize("decoder", DECODERS)
@pytest.mark.parametrize("encoder", ENCODERS)
def test_every_encoder_works_with_every_decoder(tiny, encoder, decoder):
    config = compose(overrides(tiny, encoder, decoder))
    testing.check_padding(config)
    testing.check_gradients(config)
    testing.check_save_and_load(config)


@pytest.mark.parametrize(("encoder", "decoder"), list(zip(ENCODERS, cycle(DECODERS))))
def test_each_encoder_and_decoder_overfits(tiny, encoder, decoder):
    testing.check_overfits(overrides(tiny, encoder, decoder))


@pytest.mark.parametrize(("encoder", "decoder"), list(zip(ENCODERS, cycle(DECODERS))))
def test_bf16_on_a_cpu_agrees_with_float32(tiny, encoder, decoder):
    model = testing.new_model(compose(overrides(tiny, encoder, decoder))).eval()
    batch = testing.demo_batch(model)
    parameters = [each for each in model.parameters() if each.requires_grad]

    def loss_and_gradient(bf16):
        with torch.autocast("cpu", torch.bfloat16, bf16):
            loss = sum(model(batch).values())
        gradients = torch.autograd.grad(loss, parameters, materialize_grads=True)
        return loss.item(), torch.cat([each.flatten() for each in gradients])

    (loss, gradient), (rounded_loss, rounded) = map(loss_and_gradient, (False, True))
    assert rounded_loss != loss == pytest.approx(rounded_loss, rel=0.01)
    assert torch.cosine_similarity(gradient, rounded, dim=0) > 0.99
    dialogue = testing.demo_dialogues()[0]
    request = Request((dialogue.turns[0].question,), dialogue.database)
    (ranked,) = Predictor(model, device="cpu", precision="bf16").rank([request])
    assert dialogue.database.accepts(ranked[0].sql)


def test_the_alignment_loss_and_pointer_keep_the_contract(tiny):
    options = ["encoder.losses.alignment=1", "decoder.pointer=alignment"]
    testing.check_contract([*overrides(tiny, "rat", "transformer"), *options])


@pytest.mark.parametrize(
    "name",
    [
        "sentence-transformers/all-MiniLM-L6-v2",
        "FacebookAI/roberta-base",
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    ],
    ids=["WordPiece", "BPE", "SentencePiece"],
)
def test_each_tokeniser_family_overfits(small, tmp_path, name):
    AutoModel.from_pretrained(name, num_hidden_layers=1).save_pretrained(tmp_path)
    AutoTokenizer.from_pretrained(name).save_pretrained(tmp_path)
    config = compose([*overrides(small, "none", "transformer"), f"lm.name={tmp_path}"])
    testing.check_overfits(config)
    model = testing.new_model(config)
    (draw,) = testing.whole_draws(model, testing.demo_dialogues()[:1])
    graph, pieces = model.sampler.graph(draw), model.collate([draw])[0].pieces
    items = [each.label for each in (*graph.tables, *graph.columns)]
    for node, text in enumerate([*graph.names[: len(graph.words)], *items]):
        ids = pieces.ids.flatten()[pieces.places[pieces.nodes == node]]
        assert text.lower() in model.tokenizer.decode(ids.tolist()).lower()


class Leaky(Encoder):
    def forward(self, nodes, batch):
        return nodes + nodes.mean(1, keepdim=True)


class Idle(Encoder):
    def __init__(self, labels, width):
        super().__init__(labels, width)
        self.unused = torch.nn.Linear(2, 2)


class Forgetful(Encoder):
    def __init__(self, labels, width):
        super().__init__(labels, width)
        self.unsaved = torch.randn(width)

    def forward(self, nodes, batch):
        return nodes + self.unsaved


class Blind(Encoder):
    def forward(self, nodes, batch):
        return nodes * 0


@pytest.mark.parametrize(
    ("broken", "check", "message"),
    [
        (Leaky, testing.check_padding, "Padding or batch order changes the node states"),
        (Idle, testing.check_gradients, "encoder.unused.weight gets no gradient"),
        (Forgetful, testing.check_save_and_load, "The loaded model has another loss"),
        (Blind, lambda config: testing.check_overfits(config, 5), "After 5 steps the model writes"),
    ],
    ids=["padding", "gradients", "saving", "overfitting"],
)
def test_each_check_catches_a_broken_encoder(tiny, monkeypatch, broken, check, message):
    monkeypatch.setitem(encoders._parts, "none", broken)
    with pytest.raises(AssertionError, match=message):
        check(overrides(tiny, "none", "transformer"))
