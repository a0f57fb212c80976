"""The line graph of a batch's local edges, grouped for dense attention.

An edge (u→v) sends to (v→w), unless w is u or both join a word to a schema item. Grouping by the
shared node v makes each group one small attention, with no list of line-graph links.
"""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from text2sql.graph.graph import COLUMN_NODE, TABLE_NODE, WORD_NODE

RUN_LENGTH = 16


class Groups(NamedTuple):
    has_few_senders: bool  # or else few receivers: most edges join a word to a schema item
    nodes: Tensor  # [nodes]: among all b·n
    receivers: Tensor  # [nodes, out]: the edges that leave each node
    senders: Tensor  # [nodes, in]: the edges that enter it
    allowed: Tensor  # [nodes, out, in]


class LineGraph(NamedTuple):
    example: Tensor  # [edges]
    source: Tensor  # [edges]
    target: Tensor  # [edges]
    groups: list[Groups]
    slot: Tensor  # [edges]: each edge's place among the receivers of all groups, flattened
    runs: Tensor  # [runs, RUN_LENGTH]: edges that enter one node. The number of edges pads
    run_nodes: Tensor  # [runs]: that node, among all b·n
    run_slot: Tensor  # [edges]: each edge's place in the runs, flattened


def line_graph(local: np.ndarray, kinds: np.ndarray) -> LineGraph:
    """`local` is `[b, n, n]` and symmetric; `kinds` is `[b, n]`."""
    size = kinds.shape[1]
    example, source, target = np.nonzero(local)
    numbers = np.zeros(local.shape, np.int32)
    numbers[example, source, target] = np.arange(len(example))
    reverse = numbers[example, target, source].astype(np.int64)
    source_kind = kinds[example, source]
    crosses = (source_kind == WORD_NODE) != (kinds[example, target] == WORD_NODE)
    owner = example * size + source
    groups = []
    slot = np.zeros(len(example), np.int64)
    filled = 0
    # Kinds of node differ widely in degree, so each is padded on its own.
    for kind in (WORD_NODE, TABLE_NODE, COLUMN_NODE):
        own = source_kind == kind
        for crossing in (True, False):
            receives, sends = own & (crosses == crossing), own & ~(crosses & crossing)
            nodes = np.unique(owner[receives])
            if len(nodes):
                receivers, is_receiver = _pad(receives, owner, nodes)
                leaving, is_sender = _pad(sends, owner, nodes)
                allowed = is_sender[:, None] & (receivers[:, :, None] != leaving[:, None])
                slot[receivers[is_receiver]] = filled + np.flatnonzero(is_receiver)
                filled += receivers.size
                arrays = (nodes, receivers, reverse[leaving], allowed)
                groups.append(Groups(crossing, *map(torch.tensor, arrays)))
    ends = [torch.tensor(each) for each in (example, source, target)]
    runs = _runs(reverse, owner)
    return LineGraph(ends[0], ends[1], ends[2], groups, torch.tensor(slot), *runs)


def _runs(edges: np.ndarray, nodes: np.ndarray) -> tuple[Tensor, Tensor, Tensor]:
    """The last three fields of `LineGraph`, from every edge and the sorted nodes they enter."""
    place = (np.arange(len(nodes)) - np.searchsorted(nodes, nodes)) % RUN_LENGTH
    runs = np.full((np.count_nonzero(place == 0), RUN_LENGTH), len(edges))
    slot = np.empty_like(edges)
    slot[edges] = (np.cumsum(place == 0) - 1) * RUN_LENGTH + place
    runs.flat[slot] = np.arange(len(edges))
    return torch.tensor(runs), torch.tensor(nodes[place == 0]), torch.tensor(slot)


def _pad(chosen: np.ndarray, owner: np.ndarray, nodes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The chosen edges that leave each node, `[nodes, most]`, and which of them are real."""
    edges = np.flatnonzero(chosen)
    starts, ends = (np.searchsorted(owner[edges], nodes, side) for side in ("left", "right"))
    positions = starts[:, None] + np.arange((ends - starts).max())
    real = positions < ends[:, None]
    return edges[np.where(real, positions, 0)], real
