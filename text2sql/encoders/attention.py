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
    """Like `Relation`, but with a vector of its own for each listed pair.

    The pairs come in runs that share a query, so each run is one small matrix product.
    """

    queries: Tensor  # [runs]: among all b·queries
    keys: Tensor  # [runs, length]
    states: Tensor  # [runs, length, d]; zero where a run is padded
    heads: int  # the first so many heads read them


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
        rows, pairs = _edge_places(edges, logits.shape)
        asking = query.flatten(0, 2).index_select(0, rows).view(-1, edges.heads, query.size(-1))
        scores = (asking @ edges.states.mT).to(logits.dtype)
        logits = logits.flatten().index_add(0, pairs, scores.flatten()).view(logits.shape)
    weights = (logits + bias).softmax(-1)
    output = weights.to(value.dtype) @ value
    for relation, index in zip(relations, indices, strict=True):
        weighted = weights if relation.weight is None else weights * relation.weight[:, None]
        per_label = weighted.new_zeros(*logits.shape[:-1], relation.values.size(-2))
        output = output + per_label.scatter_add_(-1, index, weighted) @ relation.values
    if edges:
        messages = weights.flatten().index_select(0, pairs).view(scores.shape) @ edges.states
        output = output.flatten(0, 2).index_add(0, rows, messages.flatten(0, 1)).view(output.shape)
    return output


def _edge_places(edges: EdgeStates, shape: torch.Size) -> tuple[Tensor, Tensor]:
    """In flattened `[b, h, queries, keys]`: each run's rows, and its pairs, for each head."""
    _, heads, queries, keys = shape
    example, query = edges.queries[:, None] // queries, edges.queries[:, None] % queries
    rows = (example * heads + torch.arange(edges.heads, device=query.device)) * queries + query
    return rows.flatten(), (rows[..., None] * keys + edges.keys[:, None]).flatten()


def split_heads(states: Tensor, heads: int) -> Tensor:
    """`[b, n, h·d]` to `[b, h, n, d]`."""
    return states.unflatten(-1, (heads, -1)).transpose(1, 2)


def split_three(states: Tensor, heads: int) -> tuple[Tensor, ...]:
    """`[b, n, 3·h·d]` to queries, keys and values, in one copy that spares each product its own."""
    return states.unflatten(-1, (3, heads, -1)).permute(2, 0, 3, 1, 4).contiguous().unbind()


def join_heads(states: Tensor) -> Tensor:
    return states.transpose(1, 2).flatten(2)
