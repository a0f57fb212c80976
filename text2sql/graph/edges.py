"""Runs one relation family on one example."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from text2sql.database import Column, Table
from text2sql.errors import Text2SQLError, unknown_name
from text2sql.language.example import Example
from text2sql.language.words import Word
from text2sql.relations import COLUMN, TABLE, WORD, Family, Kind
from text2sql.relations.family import End

KIND_OF = {Word: WORD, Table: TABLE, Column: COLUMN}


@dataclass(frozen=True)
class Edges:
    """Nodes are numbered tables first, then columns, then words, so that the edges within a
    schema serve every question on it."""

    pairs: np.ndarray  # [edges, 3]: source, target, label
    blocks: list[tuple[np.ndarray, np.ndarray, int]]  # every source to every target

    def paint(self, matrix: np.ndarray, position: np.ndarray) -> None:
        """Write the labels into `matrix`, given each node's row in it (-1: left out)."""
        for sources, targets, label in self.blocks:
            rows, columns = position[sources], position[targets]
            matrix[rows[rows >= 0, None], columns[columns >= 0]] = label
        rows, columns = position[self.pairs[:, 0]], position[self.pairs[:, 1]]
        kept = (rows >= 0) & (columns >= 0)
        matrix[rows[kept], columns[kept]] = self.pairs[kept, 2]


def find_edges(family: Family, example: Example) -> Edges:
    tables, columns = len(example.schema.tables), len(example.schema.columns)
    offsets = {Table: 0, Column: tables, Word: tables + columns}
    numbers = {label.name: number for number, label in enumerate(family.labels, start=1)}
    checked: dict[tuple[str, type, type], tuple[int, int]] = {}

    def label_numbers(name: str, source: type, target: type) -> tuple[int, int]:
        if (name, source, target) not in checked:
            if name not in numbers:
                raise unknown_name(f"label of the relation '{family.name}':", name, numbers)
            label = family.labels[numbers[name] - 1]
            if not {source, target} <= KIND_OF.keys():
                raise _malformed(family, f"({source.__name__}, {target.__name__})")
            if not (_is_kind(source, label.source) and _is_kind(target, label.target)):
                raise Text2SQLError(
                    f"The relation '{family.name}' yields '{name}' from a {source.__name__} to a "
                    f"{target.__name__}, but declares {label.source.name} to {label.target.name}."
                )
            checked[name, source, target] = numbers[name], numbers[label.mirror.name]
        return checked[name, source, target]

    pairs: dict[tuple[int, int], int] = {}
    blocks = []
    for edge in family.find(example):
        if not isinstance(edge, tuple | list) or len(edge) not in (2, 3):
            raise _malformed(family, f"a {type(edge).__name__} that is no edge")
        source, target = edge[0], edge[1]
        name = edge[2] if len(edge) == 3 else family.labels[0].name
        if isinstance(source, Word | Table | Column) and isinstance(target, Word | Table | Column):
            label, inverse = label_numbers(name, type(source), type(target))
            i, j = offsets[type(source)] + source.index, offsets[type(target)] + target.index
            pairs.setdefault((i, j), label)
            pairs.setdefault((j, i), inverse)
        elif (sources := _group(source)) and (targets := _group(target)):
            for types in product(set(map(type, sources)), set(map(type, targets))):
                label, inverse = label_numbers(name, *types)
            rows, across = (
                np.array([offsets[type(node)] + node.index for node in group])
                for group in (sources, targets)
            )
            blocks += [(rows, across, label), (across, rows, inverse)]
    table = np.array([(*pair, label) for pair, label in pairs.items()], np.int64).reshape(-1, 3)
    return Edges(table, blocks[::-1])


def _malformed(family: Family, what: str) -> Text2SQLError:
    return Text2SQLError(
        f"The relation '{family.name}' yields {what}. Yield (source, target) or "
        "(source, target, label), where both ends are the example's words, tables or columns."
    )


def _is_kind(node_type: type, kinds: Kind) -> bool:
    return KIND_OF[node_type] in kinds


def _group(end: End) -> Sequence[Word | Table | Column]:
    return end if isinstance(end, Sequence) else [end]
