"""LGESQL's update of edge states, by attention over the line graph.

An edge's state is narrow, and its query, key and value are as wide as a node. At each node, either
the senders or the receivers are few. The projections are folded into that side, so the many edges
of the other side stay narrow.

n: nodes, s: senders, r: receivers, h: heads, d: head width, e: edge width.
"""

import torch
from torch import Tensor, einsum, nn

from text2sql.encoders.attention import mask_bias
from text2sql.encoders.layers import Dropout, PostNormUpdate
from text2sql.graph.line_graph import LineGraph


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
        dropped = self.dropout(edges)
        key = self.key(dropped)
        dropped, flat = dropped.to(key.dtype), nodes.flatten(0, 1).to(key.dtype)
        first = lines.example * nodes.size(1)
        query = self.query(dropped).add_(flat.index_select(0, first + lines.source))
        value = self.value(dropped).add_(flat.index_select(0, first + lines.target))
        loop_logits = self._by_head(query * key).sum(-1) * self.scale
        heard = [
            (self._from_few if group.has_few_senders else self._to_few)(
                self._by_head(flat.index_select(0, group.nodes))[:, None],
                _rows(dropped, group.senders),
                _rows(dropped, group.receivers),
                _rows(loop_logits, group.receivers).mT,
                mask_bias(group.allowed[:, None]),
            )
            for group in lines.groups
        ]
        messages, loop_weights = (
            torch.cat([each.flatten(0, 1) for each in parts]).index_select(0, lines.slot)
            for parts in zip(*heard, strict=True)
        )
        looped = self._by_head(value) * loop_weights[..., None].to(value.dtype)
        return self.update.add(edges, messages + self.update.output(looped.flatten(1)))

    def _from_few(
        self, node: Tensor, senders: Tensor, receivers: Tensor, loop_logits: Tensor, bias: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The projected messages, `[n, r, e]`, and the weights left for self-loops, `[n, r, h]`."""
        key = self._by_head(self.key(senders)) * self.scale
        folded = einsum("nshd,hde->nhse", key, self._head_weights(self.query))
        offset = (key * (node + self._by_head(self.query.bias))).sum(-1).mT[..., None]
        logits = einsum("nhse,nre->nhsr", folded, receivers) + offset + bias.mT
        weights = torch.cat([logits, loop_logits[:, :, None]], 2).softmax(2)
        value = self._by_head(self.value(senders)) + node
        projected = einsum("nshd,ehd->nhse", value, self._by_head(self.update.output.weight))
        return einsum("nhsr,nhse->nre", weights[:, :, :-1], projected), weights[:, :, -1].mT

    def _to_few(
        self, node: Tensor, senders: Tensor, receivers: Tensor, loop_logits: Tensor, bias: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The same results as `_from_few`."""
        query = (self._by_head(self.query(receivers)) + node) * self.scale
        folded = einsum("nrhd,hde->nhre", query, self._head_weights(self.key))
        logits = einsum("nhre,nse->nhrs", folded, senders) + bias
        weights = torch.cat([logits, loop_logits[..., None]], 3).softmax(3)
        mixed = einsum("nhrs,nse->nhre", weights[..., :-1], senders)
        loop_weights = weights[..., -1].mT
        shared = (1 - loop_weights[..., None]) * (node + self._by_head(self.value.bias))
        value = einsum("nhre,hde->nrhd", mixed, self._head_weights(self.value)) + shared
        return nn.functional.linear(value.flatten(2), self.update.output.weight), loop_weights

    def _by_head(self, states: Tensor) -> Tensor:
        return states.unflatten(-1, (self.heads, -1))

    def _head_weights(self, linear: nn.Linear) -> Tensor:
        return linear.weight.unflatten(0, (self.heads, -1))


def _rows(states: Tensor, index: Tensor) -> Tensor:
    return states.index_select(0, index.flatten()).view(*index.shape, states.size(1))
