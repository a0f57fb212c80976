"""Graphs and action sequences as padded tensors.

Shapes, here and in every network. b: examples, n: nodes, t: steps, a: actions (rules, then nodes),
r: label combinations, h: heads, d: width. Masks are True where there is something.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from text2sql.graph.graph import PADDING, WORD_NODE, Graph
from text2sql.graph.lessons import Lesson
from text2sql.graph.line_graph import LineGraph, line_graph
from text2sql.graph.pieces import Layout
from text2sql.sql.grammar import RULE_IDS, RULES

FIRST_INPUT = RULE_IDS["select"]


class Pieces(NamedTuple):
    ids: Tensor  # [windows, length]
    mask: Tensor
    segments: Tensor
    # Mean pooling: node `nodes[i]` of all b·n gets `weights[i]` of piece `places[i]`.
    places: Tensor
    nodes: Tensor
    weights: Tensor


class GraphBatch(NamedTuple):
    pieces: Pieces
    kinds: Tensor  # [b, n]: WORD_NODE, TABLE_NODE, COLUMN_NODE or PADDING
    ages: Tensor  # [b, n]: how many turns ago a word was said
    relation: Tensor  # [b, n, n]: a row of `combinations`
    combinations: Tensor  # [r, families]: indices into `LabelSet.names`
    previous: Tensor  # [b, length]: the previous query's actions; -1 pads
    line_graph: LineGraph | None
    turn_lengths: list[int]  # by age, the most words that any example has
    most_words: int

    @property
    def mask(self) -> Tensor:
        return self.kinds != PADDING

    @property
    def is_word(self) -> Tensor:
        return self.kinds == WORD_NODE

    @property
    def is_item(self) -> Tensor:
        return self.mask & ~self.is_word


class Steps(NamedTuple):
    """What a decoder reads to choose the next t actions."""

    inputs: Tensor  # [b, t]: the action before each
    frontiers: Tensor  # [b, t, fields of Frontier]
    distances: Tensor  # [b, t, steps so far]
    marks: Tensor  # [b, t, a]


class Gold(NamedTuple):
    steps: Steps
    actions: Tensor  # [b, t]
    taught: Tensor  # [b, t]: False at padding, and at a literal that no action reaches
    used: Tensor  # [b, n]: the tables and columns of the query
    named: Tensor  # [b, n]: the same, less the columns that only join keys use


def pad(arrays: Sequence[np.ndarray], fill: int = 0, dtype: Any = np.int64) -> np.ndarray:
    padded = np.full((len(arrays), *np.max([a.shape for a in arrays], axis=0)), fill, dtype)
    for row, array in zip(padded, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    return padded


def kept_actions(graph: Graph) -> np.ndarray:
    """For each action on this graph, its number on the whole schema."""
    return np.concatenate([np.arange(len(RULES)), len(RULES) + graph.origin])


def renumber(actions: Sequence[int] | np.ndarray, graph: Graph) -> np.ndarray:
    """Actions on the whole schema as actions on this graph, less any on a node that it lacks."""
    return np.nonzero(np.asarray(actions)[:, None] == kept_actions(graph))[1]


def batch_graphs(
    graphs: Sequence[Graph], previous: Sequence[Sequence[int]], layout: Layout, with_lines: bool
) -> GraphBatch:
    kinds = pad([graph.kinds for graph in graphs], PADDING)
    ages = np.zeros_like(kinds)
    for row, graph in zip(ages, graphs, strict=True):
        row[: len(graph.words)] = graph.words[:, 0]
    relation, combinations = _intern(graphs)
    lines = None
    if with_lines:
        lines = line_graph(graphs[0].label_set.local[combinations].any(-1)[relation], kinds)
    earlier = [renumber(each, graph) for each, graph in zip(previous, graphs, strict=True)]
    turn_lengths = pad([np.bincount(graph.words[:, 0]) for graph in graphs])
    return GraphBatch(
        _pieces(graphs, layout, kinds.shape[1]),
        torch.from_numpy(kinds),
        torch.from_numpy(ages),
        torch.from_numpy(relation),
        torch.from_numpy(combinations),
        torch.from_numpy(pad([*earlier, np.zeros(1)], -1)[:-1]),
        lines,
        turn_lengths.max(0).tolist(),
        int(turn_lengths.sum(1).max()),
    )


def batch_gold(lessons: Sequence[Lesson], graphs: Sequence[Graph]) -> Gold:
    traces = [lesson.trace for lesson in lessons]
    pairs = list(zip(traces, graphs, strict=True))
    actions = pad([renumber(trace.actions, graph) for trace, graph in pairs], RULE_IDS["unknown"])
    inputs = np.roll(actions, 1, axis=1)
    inputs[:, 0] = FIRST_INPUT
    frontiers = pad([trace.frontiers for trace in traces])
    distances = pad([trace.distances for trace in traces])
    marks = pad([trace.marks[:, kept_actions(graph)] for trace, graph in pairs], dtype=np.uint8)
    used, joining = np.zeros((2, len(graphs), max(map(len, graphs))), bool)
    for row, (lesson, graph) in enumerate(zip(lessons, graphs, strict=True)):
        items = graph.origin[:, None] - len(graph.words)
        used[row, : len(graph)] = (items == lesson.gold_items).any(1)
        joining[row, : len(graph)] = (items == lesson.join_items).any(1)
    return Gold(
        Steps(*map(torch.from_numpy, (inputs, frontiers, distances, marks))),
        *map(torch.from_numpy, (actions, actions != RULE_IDS["unknown"], used, used & ~joining)),
    )


def _intern(graphs: Sequence[Graph]) -> tuple[np.ndarray, np.ndarray]:
    """Number the label combinations that occur, a family at a time, without sorting."""
    label_set = graphs[0].label_set
    labels = pad([graph.labels for graph in graphs], dtype=np.uint8)
    relation = np.zeros((len(graphs), *labels.shape[2:]), np.int64)
    combinations = np.zeros((1, 0), np.int64)
    for family, size in enumerate(label_set.sizes + 1):
        relation *= size
        relation += labels[:, family]
        occurs = np.zeros(len(combinations) * size, bool)
        occurs[relation] = True
        codes = np.flatnonzero(occurs)
        relation = (np.cumsum(occurs) - 1).take(relation)
        combinations = np.column_stack([combinations[codes // size], codes % size])
    return relation, label_set.across_families(combinations)


def _pieces(graphs: Sequence[Graph], layout: Layout, size: int) -> Pieces:
    windows = [(row, w) for row, graph in enumerate(graphs) for w in layout.windows(graph)]
    ids = pad([np.array([piece for piece, _ in window.pieces]) for _, window in windows], -1)
    length = ids.shape[1]
    spelled = [
        (number * length + position, row * size + node)
        for number, (row, window) in enumerate(windows)
        for position, (_, nodes) in enumerate(window.pieces)
        for node in nodes
    ]
    places, nodes = np.array(spelled).T.copy()
    weights = (1 / np.bincount(nodes)[nodes]).astype(np.float32)
    in_schema = np.arange(length) >= np.array([[window.second_segment] for _, window in windows])
    segments = in_schema * layout.second_segment_id
    arrays = (ids.clip(0), ids >= 0, segments, places, nodes, weights)
    return Pieces(*map(torch.from_numpy, arrays))
