import zlib

import pytest
import torch
from torch import nn

from text2sql.decoders import Decoder, decoders
from text2sql.decoders.base import POINTERS
from text2sql.decoders.search import Beam, beam_search
from text2sql.graph.batch import Steps, batch_gold, kept_actions
from text2sql.graph.graph import COLUMN_NODE
from text2sql.graph.lessons import Lesson, _trace
from text2sql.sql import RULES, ActionSpace, Mark
from text2sql.testing import demo_dialogues, new_model, whole_draws

WIDTH = 64


@pytest.fixture(scope="module")
def model(small):
    return new_model([*small, "encoder.layers=1", "encoder.losses.alignment=1"]).eval()


@pytest.fixture(scope="module")
def draws(model):
    return whole_draws(model, demo_dialogues())


@pytest.fixture(scope="module")
def encoded(model, draws):
    batch, gold = model.collate(draws)
    with torch.no_grad():
        return model.encode(batch), gold


@pytest.fixture(autouse=True)
def no_gradients():
    torch.manual_seed(0)
    with torch.no_grad():
        yield


def new_decoder(name, **options):
    sizes = {"hidden": 32} if name.endswith("lstm") else {}
    return decoders.create(name, WIDTH, **sizes, **options).eval()


@pytest.mark.parametrize("pointer", POINTERS)
@pytest.mark.parametrize("name", list(decoders))
def test_step_by_step_equals_teacher_forcing(encoded, name, pointer):
    encoding, gold = encoded
    decoder, steps = new_decoder(name, pointer=pointer), gold.steps
    memory = decoder.remember(encoding)
    forced, _ = decoder(steps, memory)
    is_legal = steps.marks != Mark.ILLEGAL
    is_step = is_legal.any(-1)
    torch.testing.assert_close((forced.exp() * is_legal).sum(-1), is_step.float())
    history = None
    for t in range(forced.size(1)):
        one = Steps(*(part[:, t : t + 1].contiguous() for part in steps))
        scores, history = decoder(
            one._replace(distances=one.distances[..., : t + 1]), memory, history
        )
        torch.testing.assert_close(scores[:, 0], forced[:, t], atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("pointer", POINTERS)
@pytest.mark.parametrize("name", list(decoders))
def test_the_beam_scores_its_trees_as_teacher_forcing_does(
    model, draws, name, pointer, monkeypatch
):
    decoder = new_decoder(name, pointer=pointer)
    monkeypatch.setattr("text2sql.sql.state.MAX_ACTIONS", 15)  # untrained, it rambles
    draws = draws[1:4]
    databases = [each.database for each in demo_dialogues() for _ in each.turns][1:4]
    graphs = [model.sampler.graph(draw) for draw in draws]
    examples = [
        model.builder.example(g.questions, d) for g, d in zip(graphs, databases, strict=True)
    ]
    beams = [
        Beam(ActionSpace(e), kept_actions(g), 3) for e, g in zip(examples, graphs, strict=True)
    ]
    found = beam_search(decoder, decoder.remember(model.encode(model.collate(draws)[0])), beams)
    assert all(found) and max(map(len, found)) > 1
    for trees, draw, graph, example in zip(found, draws, graphs, examples, strict=True):
        memory = decoder.remember(model.encode(model.collate([draw])[0]))
        assert [score for score, _ in trees] == sorted((score for score, _ in trees), reverse=True)
        for score, tree in trees:
            lesson = Lesson(draw.lesson.graph, zlib.compress(_trace(tree, example)), [], [], [], [])
            gold = batch_gold([lesson], [graph])
            forced = decoder(gold.steps, memory)[0].gather(-1, gold.actions[..., None]).sum()
            assert score == pytest.approx(forced.item(), abs=1e-3)


def test_the_lstm_cell_is_torchs_fed_with_parent_and_context(encoded):
    decoder = new_decoder("lstm")
    memory = decoder.remember(encoded[0])
    inputs, (parent, state, cell) = torch.randn(10, WIDTH), torch.randn(3, 10, 32)
    reference = nn.LSTMCell(WIDTH + 32 + WIDTH, 32)
    # The decoder orders its gates input, forget, output, new; torch's has the last two swapped.
    rows = torch.arange(128).view(4, 32)[[0, 1, 3, 2]].flatten()
    recurrent, fed = decoder.from_states.weight[rows].split([32, 32 + WIDTH], 1)
    reference.weight_ih.copy_(torch.cat([decoder.from_inputs.weight[rows], fed], 1))
    reference.weight_hh.copy_(recurrent)
    reference.bias_ih.copy_(decoder.from_inputs.bias[rows])
    reference.bias_hh.zero_()
    expected = reference(
        torch.cat([inputs, parent, decoder.context(state, memory)], 1), (state, cell)
    )
    gates = decoder.from_inputs(inputs)
    found = decoder.recurrence(state, memory)(gates, parent, state, cell)
    torch.testing.assert_close(found, expected)


def test_the_ordered_neuron_cell_follows_its_formula():
    decoder = new_decoder("onlstm")
    inputs, (parent, state, cell) = torch.randn(5, 4 + 4 + 128), torch.randn(3, 5, 32)
    found = decoder.recurrence(state, {})(inputs, parent, state, cell)
    gates = inputs + decoder.from_state(state) + decoder.from_parent(parent)
    master_f, master_i, i, f, o, new = gates.split([4, 4, 32, 32, 32, 32], 1)
    master_of = torch.arange(32) // 8
    master_f = master_f.softmax(1).cumsum(1)[:, master_of]
    master_i = 1 - master_i.softmax(1).cumsum(1)[:, master_of]
    omega = master_f * master_i
    cell = (f.sigmoid() * omega + master_f - omega) * cell
    cell += (i.sigmoid() * omega + master_i - omega) * new.tanh()
    torch.testing.assert_close(found, (o.sigmoid() * cell.tanh(), cell))


@pytest.mark.parametrize("name", ["lstm", "onlstm"])
def test_a_recurrent_step_reads_the_state_of_its_parent(encoded, name, monkeypatch):
    encoding, gold = encoded
    decoder, parents = new_decoder(name), []
    memory = decoder.remember(encoding)
    advance = decoder.recurrence(decoder.first_state(memory, len(gold.actions)), memory)
    monkeypatch.setattr(
        decoder, "recurrence", lambda *_: lambda *a: parents.append(a[1]) or advance(*a)
    )
    _, (states, _) = decoder(gold.steps, memory)
    parent_steps = gold.steps.frontiers[..., -1]
    assert parent_steps.max() > 0
    expected = states[torch.arange(len(states))[:, None], parent_steps + 1]
    torch.testing.assert_close(torch.stack(parents, 1), expected)


@pytest.mark.parametrize("bf16", [False, True])
@pytest.mark.parametrize("name", ["lstm", "onlstm"])
def test_recurrent_gradients_equal_autograds_step_by_step(encoded, name, bf16, monkeypatch):
    (encoding, gold), decoder = encoded, new_decoder(name).train()

    @torch.enable_grad()
    def gradients():
        torch.manual_seed(0)
        with torch.autocast("cpu", torch.bfloat16, bf16):
            scores, _ = decoder(gold.steps, decoder.remember(encoding))
        loss = (scores.gather(-1, gold.actions[..., None])[..., 0] * gold.taught).mean()
        return torch.autograd.grad(loss, list(decoder.parameters()))

    fast = gradients()
    monkeypatch.setattr("text2sql.decoders.recurrent.repeated", lambda w: lambda x: x @ w.T)
    for found, expected in zip(fast, gradients(), strict=True):
        assert (found - expected).norm() <= (0.02 if bf16 else 1e-5) * expected.norm()


def test_editing_mixes_generating_with_copying(encoded):
    encoding, gold = encoded
    decoder, marks = new_decoder("editing"), gold.steps.marks
    memory, states = decoder.remember(encoding), torch.randn(*marks.shape[:2], WIDTH)
    found = decoder.score(states, marks, memory).exp()
    generated = Decoder.score(decoder, states, marks, memory).exp()
    copying_steps = 0
    for row, t in marks.any(-1).nonzero().tolist():
        previous = encoding.batch.previous[row].tolist()
        places = [k for k, action in enumerate(previous) if action >= 0 and marks[row, t, action]]
        expected = generated[row, t].clone()
        if places:
            copying_steps += 1
            gate = decoder.gate(states[row, t]).sigmoid()[0]
            logits = memory["previous"][row, places] @ decoder.copy_query(states[row, t])
            expected *= 1 - gate
            for place, share in zip(places, (logits / WIDTH**0.5).softmax(0), strict=True):
                expected[previous[place]] += gate * share
        torch.testing.assert_close(found[row, t], expected)
    assert copying_steps


def test_the_alignment_pointer_follows_attention_to_a_column(encoded):
    encoding, _ = encoded
    decoder, kinds = new_decoder("transformer", pointer="alignment"), encoding.batch.kinds
    memory, states = decoder.remember(encoding), torch.randn(len(kinds), 1, WIDTH)
    marks = nn.functional.pad(kinds == COLUMN_NODE, (len(RULES), 0))[:, None].to(torch.uint8)
    found = decoder.score(states, marks, memory)[:, 0, len(RULES) :].exp()
    for row, mask in enumerate(encoding.batch.mask):
        query = decoder.aligned_queries(states[row, 0])[WIDTH:]
        weights = (decoder.node_keys(encoding.nodes[row, mask]) @ query / WIDTH**0.5).softmax(0)
        expected = weights @ encoding.alignment[row, mask] * (kinds[row] == COLUMN_NODE)
        torch.testing.assert_close(found[row], expected)
