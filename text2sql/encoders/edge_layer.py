"""LGESQL's update of edge states, by attention over the line graph.

An edge's state is narrow, and its query, key and value are as wide as a node. So the query and key
projections are multiplied into one matrix for each head, as are the value and output projections.
At each node, either the senders or the receivers are few, and only those are projected.

n: nodes, s: senders, r: receivers, h: heads, d: head width, e: edge width.
"""

from typing import NamedTuple

import torch
from torch import Tensor, einsum, nn

from text2sql.encoders.attention import mask_bias
from text2sql.encoders.layers import Dropout, PostNormUpdate, rows_of
from text2sql.graph.line_graph import LineGraph


class Folded(NamedTuple):
    """In head h at node n, receiver z gives sender y the logit `(z @ match[:, h] + asks[n, h]) @ y`
    and hears `y @ carry[h] + tells[n, h]`."""

    match: Tensor  # [e, h, e]
    carry: Tensor  # [h, e, e]
    asks: Tensor  # [n, h, e]
    tells: Tensor  # [n, h, e]

    def at(self, nodes: Tensor) -> Folded:
        return self._replace(
            asks=self.asks.index_select(0, nodes), tells=self.tells.index_select(0, nodes)
        )


class EdgeLayer(nn.Module):
    def __init__(self, width: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.heads, self.scale = heads, (width // heads) ** -0.5
        self.dropout = Dropout(dropout)
        self.query, self.value = (nn.Linear(width // heads, width) for _ in range(2))
        self.key = nn.Linear(width // heads, width, bias=False)  # the softmax would cancel one
        self.update = PostNormUpdate(width, width // heads)

    def forward(self, edges: Tensor, nodes: Tensor, lines: LineGraph) -> Tensor:
        if not lines.groups:
            return edges
        folded = self._fold(nodes.flatten(0, 1))
        dropped = self.dropout(edges).to(folded.match.dtype)
        matched = (dropped @ folded.match.flatten(1)).unflatten(1, (self.heads, -1))
        own_logits = (matched * dropped[:, None]).sum(-1)
        heard = []
        for group in lines.groups:
            local, receivers = folded.at(group.nodes), rows_of(dropped, group.receivers)
            loop_logits = rows_of(own_logits, group.receivers) + receivers @ local.asks.mT
            attend = _from_few if group.has_few_senders else _to_few
            senders, bias = rows_of(dropped, group.senders), mask_bias(group.allowed)
            heard.append(attend(local, senders, receivers, loop_logits, bias))
        messages, loop_weights = (
            torch.cat([each.flatten(0, 1) for each in parts]).index_select(0, lines.slot)
            for parts in zip(*heard, strict=True)
        )
        looped = _from_itself(folded, dropped, loop_weights.to(dropped.dtype), lines)
        return self.update.add(edges, messages + looped + self.update.output.bias)

    def _fold(self, nodes: Tensor) -> Folded:
        by_head = self.heads, -1
        query, key, value = (
            linear.weight.unflatten(0, by_head) for linear in (self.query, self.key, self.value)
        )
        key, output = key * self.scale, self.update.output.weight.T.unflatten(0, by_head)
        asks, tells = (
            einsum("nhd,hde->nhe", (nodes + linear.bias).unflatten(1, by_head), weight).contiguous()
            for linear, weight in ((self.query, key), (self.value, output))
        )
        return Folded((query.mT @ key).transpose(0, 1).contiguous(), value.mT @ output, asks, tells)


def _from_few(
    folded: Folded, senders: Tensor, receivers: Tensor, loop_logits: Tensor, bias: Tensor
) -> tuple[Tensor, Tensor]:
    """The projected messages, `[n, r, e]`, and the weights left for self-loops, `[n, r, h]`."""
    keys = _for_each_head(senders, folded.match.permute(2, 1, 0))
    logits = (keys.flatten(1, 2) @ receivers.mT).unflatten(1, keys.shape[1:3])  # [n, s, h, r]
    logits = logits + (senders @ folded.asks.mT)[..., None] + bias.mT[:, :, None]
    weights = torch.cat([logits, loop_logits.mT[:, None]], 1).softmax(1)
    values = _for_each_head(senders, folded.carry.transpose(0, 1)) + folded.tells[:, None]
    return weights[:, :-1].flatten(1, 2).mT @ values.flatten(1, 2), weights[:, -1].mT


def _to_few(
    folded: Folded, senders: Tensor, receivers: Tensor, loop_logits: Tensor, bias: Tensor
) -> tuple[Tensor, Tensor]:
    """The same results as `_from_few`."""
    queries = _for_each_head(receivers, folded.match) + folded.asks[:, None]
    logits = (queries.flatten(1, 2) @ senders.mT).unflatten(1, queries.shape[1:3])  # [n, r, h, s]
    weights = torch.cat([logits + bias[:, :, None], loop_logits[..., None]], 3).softmax(3)
    mixed = (weights[..., :-1].flatten(1, 2) @ senders).view(*receivers.shape[:2], -1)
    loop_weights = weights[..., -1]
    return mixed @ folded.carry.flatten(0, 1) + (1 - loop_weights) @ folded.tells, loop_weights


def _from_itself(folded: Folded, edges: Tensor, weights: Tensor, lines: LineGraph) -> Tensor:
    """What each edge hears along its self-loop, which passes the node that the edge enters."""
    carried = (weights[..., None] * edges[:, None]).flatten(1) @ folded.carry.flatten(0, 1)
    told = in_runs(weights, lines) @ folded.tells.index_select(0, lines.run_nodes)
    return carried + told.flatten(0, 1).index_select(0, lines.run_slot)


def _for_each_head(states: Tensor, matrices: Tensor) -> Tensor:
    """`[..., e]` and `[e, h, e]` to `[..., h, e]`."""
    return (states @ matrices.flatten(1)).unflatten(-1, matrices.shape[1:])


def in_runs(edges: Tensor, lines: LineGraph) -> Tensor:
    """`[edges, e]` to `[runs, length, e]`, padded with zeros."""
    return rows_of(nn.functional.pad(edges, (0, 0, 0, 1)), lines.runs)
