"""Training examples: a graph, and the actions that write its gold query."""

import json
import zlib
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from text2sql.database import Column, Table
from text2sql.graph.builder import GraphBuilder, PackedGraph, example_digest
from text2sql.graph.cache import Cache, digest, source_digest
from text2sql.language.example import Example
from text2sql.relations import relations
from text2sql.sql import ActionSpace, Frontier, InexpressibleError, Tree, locate_literals, read_sql
from text2sql.sql.joins import keys_to


class Trace(NamedTuple):
    """The steps of one query. Actions are numbered as in `ActionSpace`."""

    actions: np.ndarray  # [t]
    frontiers: np.ndarray  # [t, fields of Frontier]
    distances: np.ndarray  # [t, t]: tree distance labels
    marks: np.ndarray  # [t, actions]


@dataclass(frozen=True, slots=True)
class Lesson:
    graph: PackedGraph
    packed_trace: bytes
    previous: list[int]  # the actions of the turn before
    gold_items: list[int]  # the tables and columns that the query uses, numbered tables first
    join_items: list[int]  # those among them that only ON uses
    linked_items: list[int]  # those that the questions seem to name

    @property
    def trace(self) -> Trace:
        data = zlib.decompress(self.packed_trace)
        steps = int.from_bytes(data[:4], "little")
        fields = 1 + len(Frontier._fields)
        table = np.frombuffer(data, np.int32, steps * fields, offset=4).reshape(steps, fields)
        rest = np.frombuffer(data, np.uint8, offset=4 + table.nbytes).reshape(steps, -1)
        return Trace(table[:, 0], table[:, 1:], rest[:, :steps], rest[:, steps:])


def make_lesson(
    builder: GraphBuilder, example: Example, gold: str, previous_gold: str | None, cache: Cache
) -> Lesson:
    """Raises `InexpressibleError` if the grammar cannot write the gold query."""
    sources = source_digest("sql", "relations", "graph/lessons.py")
    key = digest(example_digest(example), sources, gold, previous_gold)
    trace = bytearray()

    def summarise() -> bytes:
        try:
            tree = read_sql(gold, example.schema)
            locate_literals(tree, example)
            trace.extend(_trace(tree, example))
        except InexpressibleError as error:
            return json.dumps({"error": str(error)}).encode()
        return json.dumps(_summary(tree, previous_gold, example)).encode()

    def compute_trace() -> bytes:
        if not trace:
            summarise()
        return bytes(trace)

    summary = json.loads(zlib.decompress(cache.packed(key + b"s", summarise)))
    if "error" in summary:
        raise InexpressibleError(summary["error"])
    return Lesson(builder.pack(example, cache), cache.packed(key + b"t", compute_trace), **summary)


def previous_actions(tree: Tree | None, example: Example) -> list[int]:
    """The previous turn's query, as actions on this turn's graph."""
    if tree is None:
        return []
    tree = tree.unlocated()
    locate_literals(tree, example)
    space = ActionSpace(example)
    return [space.number(node.rule, node.target) for node in tree.walk()]


def _trace(tree: Tree, example: Example) -> bytes:
    steps = list(ActionSpace(example).follow(tree))
    table = np.array([(action, *step.frontier) for step, action in steps], np.int32)
    distances = np.zeros((len(steps), len(steps)), np.uint8)
    for number, (step, _) in enumerate(steps):
        distances[number, : number + 1] = step.tree_distances
    rest = np.hstack([distances, np.stack([step.marks for step, _ in steps])])
    return len(steps).to_bytes(4, "little") + table.tobytes() + rest.tobytes()


def _summary(tree: Tree, previous_gold: str | None, example: Example) -> dict[str, list[int]]:
    schema = example.schema
    try:
        previous = read_sql(previous_gold, schema) if previous_gold else None
    except InexpressibleError:
        previous = None  # that turn is reported by itself
    named = {node.target for node in tree.walk() if node.rule != "key"}
    joining: set[Column] = set()
    for block in (node for node in tree.walk() if node.rule == "select"):
        joined: list[Table] = []
        for node in (node for part in block.parts("from", "join") for node in part.walk()):
            if node.rule == "key":
                key = keys_to(schema, joined[:-1], joined[-1])[node.column[0]]
                joining.update(key.columns, key.references)
            elif isinstance(node.target, Table):
                joined.append(node.target)
    linked = {edge[1] for edge in relations["name_link"].find(example)}
    linked.update(edge[1] for edge in relations["value_link"].find(example))

    def numbers(nodes: set) -> list[int]:
        tables = [node.index for node in nodes if isinstance(node, Table)]
        columns = [len(schema.tables) + node.index for node in nodes if isinstance(node, Column)]
        return sorted(tables + columns)

    return {
        "previous": previous_actions(previous, example),
        "gold_items": numbers(named | joining),
        "join_items": numbers(joining - named),
        "linked_items": numbers(linked),
    }
