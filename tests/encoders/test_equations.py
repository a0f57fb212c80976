"""The fast layers against the papers' equations, written one unpadded example at a time."""

import pytest
import torch
from torch import nn
from torch.nn.functional import layer_norm

from text2sql.encoders.alignment import Alignment
from text2sql.encoders.lgesql import Lgesql
from text2sql.encoders.r2sql import BiLstm, ExplicitRelations
from text2sql.encoders.rat import Rat
from text2sql.graph.graph import COLUMN_NODE, TABLE_NODE
from text2sql.testing import demo_dialogues, new_model, whole_draws

WIDTH, HEADS = 32, 4
HEAD = WIDTH // HEADS


@pytest.fixture(scope="module")
def model(small):
    return new_model([*small, "encoder=lgesql"])


@pytest.fixture(scope="module")
def labels(model):
    return model.builder.label_set


@pytest.fixture(scope="module")
def graphs(model):
    """Three databases; the last graph is the second turn of a dialogue."""
    found = [model.sampler.graph(draw) for draw in whole_draws(model, demo_dialogues()[:3])]
    del found[2]
    assert len(set(map(len, found))) > 1
    return found


@pytest.fixture(scope="module")
def batch(model, graphs):
    return model.batch(graphs, [[]] * len(graphs))


def label_vectors(embedding, graph, link=None):
    """`[n, n, d]`: the sum of each family's label, looked up by name."""
    names = graph.label_set.names
    total = 0
    for family, matrix in zip(graph.label_set.families, graph.labels, strict=True):
        if link in (None, family.link):
            rows = [names.index(f"{family.name}.{label.name}") for label in family.labels]
            table = torch.cat([torch.zeros_like(embedding.weight[:1]), embedding.weight[rows]])
            total = total + table[torch.tensor(matrix).long()]
    return total


def local_pairs(graph):
    found = torch.zeros(len(graph), len(graph), dtype=torch.bool)
    for family, matrix in zip(graph.label_set.families, graph.labels, strict=True):
        is_local = torch.tensor([False, *(label.local for label in family.labels)])
        found |= is_local[torch.tensor(matrix).long()]
    return found


def heads_of(states):
    return states.unflatten(-1, (HEADS, HEAD))


def attention(projections, x, keys, values, visible=None):
    """`keys` and `values` are `[i, j, 1 or h, d]`, and `visible` is `[i, j, h]`."""
    q, k, v = map(heads_of, projections.linear(x).chunk(3, -1))
    logits = (q[:, None] * (k[None] + keys)).sum(-1) / HEAD**0.5
    if visible is not None:
        logits = logits.masked_fill(~visible, -torch.inf)
    return (logits.softmax(1)[..., None] * (v[None] + values)).sum(1).flatten(1)


def plain_rat(encoder, x, graph, memory=None):
    for layer in encoder.layers:
        keys, values = (
            label_vectors(table, graph)
            if memory is None
            else label_vectors(table, graph, link=False)
            + label_vectors(table, graph, link=True) * memory[..., None]
            for table in (layer.keys, layer.values)
        )
        normed = layer.attention_norm(x)
        x = x + layer.output(
            attention(layer.projections, normed, keys[:, :, None], values[:, :, None])
        )
        x = x + layer.feed_forward(x)
    return encoder.norm(x)


def post_norm(update, states, messages):
    def norm(layer, states):
        return layer_norm(states, states.shape[-1:], layer.weight, layer.bias)

    first, _, second = update.feed_forward
    states = norm(update.first_norm, states + update.output(messages))
    return norm(update.second_norm, states + second(first(states).relu()))


def plain_lgesql(encoder, x, graph):
    static, local = label_vectors(encoder.embedding, graph), local_pairs(graph)
    target, source = local.nonzero().T  # row i holds what node i reads
    z = static[target, source]
    is_word = torch.arange(len(graph)) < len(graph.words)
    crosses = is_word[source] != is_word[target]
    hears = (source[:, None] == target) & (target[:, None] != source)
    hears = hears & ~(crosses[:, None] & crosses) | torch.eye(len(z), dtype=torch.bool)
    receiver, sender = hears.nonzero().T
    is_local_head = torch.arange(HEADS) < HEADS // 2
    for number, layer in enumerate(encoder.node_layers):
        psi, visible = static.index_put((target, source), z)[:, :, None], None
        if encoder.mode == "mmc":
            psi = torch.where(is_local_head[:, None], psi, static[:, :, None])
            visible = local[..., None] | ~is_local_head
        new_x = post_norm(layer.update, x, attention(layer.projections, x, psi, psi, visible))
        for edges in encoder.edge_layers[number : number + 1]:
            q, k = heads_of(edges.query(z) + x[source]), heads_of(edges.key(z))
            v = heads_of(edges.value(z) + x[target])
            scores = ((q[receiver] * k[sender]).sum(-1) / HEAD**0.5).exp()
            totals = torch.zeros(len(z), HEADS).index_add(0, receiver, scores)
            messages = (scores / totals[receiver])[..., None] * v[sender]
            heard = torch.zeros_like(v).index_add(0, receiver, messages)
            z = post_norm(edges.update, z, heard.flatten(1))
        x = new_x
    return x


def dgl_lgesql(encoder, x, graph):
    import dgl
    from dgl import function
    from dgl.nn.functional import edge_softmax

    def pass_messages(network, q, k, v, psi):
        with network.local_scope():
            network.ndata.update({"q": q, "k": k, "v": v})
            network.edata["psi"] = psi
            network.apply_edges(
                lambda e: {"e": (e.dst["q"] * (e.src["k"] + e.data["psi"])).sum(-1, keepdim=True)}
            )
            network.edata["a"] = edge_softmax(network, network.edata["e"] / HEAD**0.5)
            network.update_all(
                lambda e: {"m": e.data["a"] * (e.src["v"] + e.data["psi"])}, function.sum("m", "o")
            )
            return network.ndata["o"].flatten(1)

    local, line = graph.to_dgl()
    source, target = local.edges()
    static = label_vectors(encoder.embedding, graph)
    z = static[target, source]
    far_source, far_target = (local.adj_external().to_dense() == 0).nonzero().T
    complete = dgl.graph((torch.cat([source, far_source]), torch.cat([target, far_target])))
    for number, layer in enumerate(encoder.node_layers):
        qkv = [heads_of(part) for part in layer.projections.linear(x).chunk(3, -1)]
        if encoder.mode == "msde":
            psi = torch.cat([z, static[far_target, far_source]])
            messages = pass_messages(complete, *qkv, psi[:, None])
        else:
            near, far = zip(*(part.chunk(2, 1) for part in qkv), strict=True)
            psi = static[complete.edges()[::-1]]
            halves = (
                pass_messages(local, *near, z[:, None]),
                pass_messages(complete, *far, psi[:, None]),
            )
            messages = torch.cat(halves, 1)
        new_x = post_norm(layer.update, x, messages)
        for edges in encoder.edge_layers[number : number + 1]:
            qkv = edges.query(z) + x[source], edges.key(z), edges.value(z) + x[target]
            heard = pass_messages(line, *map(heads_of, qkv), torch.zeros(line.num_edges(), 1, 1))
            z = post_norm(edges.update, z, heard)
        x = new_x
    return x


def assert_same(module, fast, plain, graphs, batch):
    """In outputs, and in the gradients of the inputs and of every parameter."""
    torch.manual_seed(0)
    with torch.no_grad():
        for parameter in module.parameters():
            parameter += 0.1 * torch.randn_like(parameter)  # so that no two norms are alike
    nodes = torch.randn(*batch.kinds.shape, WIDTH, requires_grad=True)
    found = fast(nodes)[batch.mask]
    expected = torch.cat([plain(module, nodes[i, : len(g)], g) for i, g in enumerate(graphs)])
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=1e-4)
    direction, inputs = torch.randn_like(found), [nodes, *module.parameters()]
    gradients = [torch.autograd.grad(output, inputs, direction) for output in (found, expected)]
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)


def test_rat(labels, graphs, batch):
    encoder = Rat(labels, WIDTH, layers=2, heads=HEADS).eval()
    assert_same(encoder, lambda nodes: encoder(nodes, batch), plain_rat, graphs, batch)


@pytest.mark.parametrize("mode", ["msde", "mmc"])
@pytest.mark.parametrize("reference", [plain_lgesql, dgl_lgesql])
def test_lgesql(labels, graphs, batch, mode, reference):
    if reference is dgl_lgesql:
        pytest.importorskip("dgl", reason="run scripts/install_dgl.sh")
    encoder = Lgesql(labels, WIDTH, layers=3, heads=HEADS, mode=mode).eval()
    assert_same(encoder, lambda nodes: encoder(nodes, batch), reference, graphs, batch)


def test_decay_weights_the_link_families_alone(labels, graphs, batch):
    assert {family.name for family in labels.families if family.link} == {"name_link", "value_link"}
    encoder = ExplicitRelations(labels, WIDTH, layers=2, heads=HEADS, dropout=0.0)
    memory = torch.where(batch.is_word, 0.5**batch.ages, 1.0)
    assert memory.min() < 1

    def plain(encoder, x, graph):
        weights = torch.ones(len(graph), len(graph))
        for word, (age, _, _) in enumerate(graph.words):
            weights[word] = weights[:, word] = 0.5**age
        return plain_rat(encoder, x, graph, weights)

    assert_same(encoder, lambda nodes: encoder(nodes, batch, memory), plain, graphs, batch)


def test_alignment(labels, graphs, batch):
    alignment = Alignment(labels, WIDTH)
    nodes = torch.randn(*batch.kinds.shape, WIDTH)
    for found, x, graph in zip(alignment(nodes, batch), nodes, graphs, strict=True):
        x = x[: len(graph)]
        keys = alignment.key(x) + label_vectors(alignment.labels, graph)
        logits = (alignment.query(x)[:, None] * keys).sum(-1) / WIDTH**0.5
        expected = torch.zeros_like(found)
        for kind in (TABLE_NODE, COLUMN_NODE):
            items = torch.tensor(graph.kinds == kind).nonzero()[:, 0]
            expected[: len(graph), items] = logits[:, items].softmax(-1)
        torch.testing.assert_close(found, expected)


def test_bilstm_equals_a_packed_lstm():
    ours, packed = BiLstm(6, 8), nn.LSTM(6, 4, batch_first=True, bidirectional=True)
    packed.load_state_dict(
        {
            name + suffix: weight
            for lstm, suffix in zip(ours.directions, ("", "_reverse"), strict=True)
            for name, weight in lstm.state_dict().items()
        }
    )
    nodes, runs = torch.randn(5, 9, 6), [(0, 4), (3, 9), (8, 9), (2, 4), (0, 0)]
    chosen = torch.tensor([[start <= at < end for at in range(9)] for start, end in runs])
    states, finals = ours(nodes, chosen, longest=6)
    pieces = [row[start:end] for row, (start, end) in zip(nodes, runs, strict=True) if end]
    output, (last, _) = packed(nn.utils.rnn.pack_sequence(pieces, enforce_sorted=False))
    torch.testing.assert_close(states[chosen], torch.cat(nn.utils.rnn.unpack_sequence(output)))
    torch.testing.assert_close(finals[:4], torch.cat(list(last), -1))
    assert not states[~chosen].any()
