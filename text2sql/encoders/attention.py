"""The one relation-attention kernel. It never builds a `[b, n, n, d]` tensor."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

HIDDEN = -1e9  # the logit of what may not be attended to; finite, so no row becomes NaN


class Relation(NamedTuple):
    """Adds `keys[ids[i, j]]` to key j, and `values[ids[i, j]]` to value j, as query i sees them."""

    ids: Tensor  # [b, queries, keys]
    keys: Tensor  # [r, d] or [h, r, d]
    values: Tensor
    weight: Tensor | None = None  # [b, queries, keys], scaling both


class EdgeStates(NamedTuple):
    """Like `Relation`, but with a vector of its own for each listed pair."""

    example: Tensor  # [edges]
    query: Tensor  # [edges]
    key: Tensor  # [edges]
    states: Tensor  # [edges, 1 or h, d]


def mask_bias(mask: Tensor) -> Tensor:
    return torch.where(mask, 0.0, HIDDEN)


def relation_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    bias: Tensor,
    relations: Sequence[Relation] = (),
    edges: EdgeStates | None = None,
) -> Tensor:
    """`query` is `[b, h, queries, d]`; `bias` is added to the `[b, h, queries, keys]` logits."""
    if not relations and not edges:
        bias = bias.to(query.dtype)
        # On a CPU, the fused kernel's backward pass in bf16 is slower than the plain products.
        if query.is_cuda or query.dtype == torch.float32 or not query.requires_grad:
            return functional.scaled_dot_product_attention(query, key, value, bias)
    query = query * query.size(-1) ** -0.5
    logits = query @ key.mT
    indices = [relation.ids[:, None].expand_as(logits) for relation in relations]
    for relation, index in zip(relations, indices, strict=True):
        scores = (query @ relation.keys.mT).gather(-1, index)  # each label is scored once
        logits = logits + (scores if relation.weight is None else scores * relation.weight[:, None])
    if edges:
        batch, heads, queries, keys = logits.shape
        rows = edges.example * queries + edges.query
        pairs = rows * keys + edges.key
        asking = query.transpose(1, 2).flatten(0, 1).index_select(0, rows)  # [edges, h, d]
        scores = (asking * edges.states).sum(-1).to(logits.dtype)
        spread = scores.new_zeros(batch * queries * keys, heads).index_add(0, pairs, scores)
        logits = logits + spread.view(batch, queries, keys, heads).permute(0, 3, 1, 2)
    weights = (logits + bias).softmax(-1)
    output = weights.to(value.dtype) @ value
    for relation, index in zip(relations, indices, strict=True):
        weighted = weights if relation.weight is None else weights * relation.weight[:, None]
        per_label = weighted.new_zeros(*logits.shape[:-1], relation.values.size(-2))
        output = output + per_label.scatter_add(-1, index, weighted) @ relation.values
    if edges:
        messages = weights.permute(0, 2, 3, 1).flatten(0, 2).index_select(0, pairs)[..., None]
        messages = messages * edges.states
        summed = messages.new_zeros(batch * queries, *messages.shape[1:])
        output = output + summed.index_add(0, rows, messages).unflatten(0, (batch, -1)).transpose(
            1, 2
        )
    return output


def split_heads(states: Tensor, heads: int) -> Tensor:
    """`[b, n, h·d]` to `[b, h, n, d]`."""
    return states.unflatten(-1, (heads, -1)).transpose(1, 2)


def join_heads(states: Tensor) -> Tensor:
    return states.transpose(1, 2).flatten(2)
