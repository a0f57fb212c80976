"""The question-schema graph."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from text2sql.database import Column, Table
from text2sql.errors import Text2SQLError
from text2sql.graph.labels import LabelSet

WORD_NODE, TABLE_NODE, COLUMN_NODE, PADDING = range(4)


@dataclass(frozen=True)
class Graph:
    """Nodes are the words of the questions (oldest first), then tables, then columns."""

    questions: tuple[str, ...]
    words: np.ndarray  # [words, 3]: age, and start and end in the word's question
    tables: Sequence[Table]
    columns: Sequence[Column]
    origin: np.ndarray  # [n]: each node's number in the graph of the whole schema
    labels: np.ndarray  # [families, n, n], in each family's own numbers
    label_set: LabelSet

    def __len__(self) -> int:
        return len(self.origin)

    @property
    def kinds(self) -> np.ndarray:
        counts = (len(self.words), len(self.tables), len(self.columns))
        return np.repeat((WORD_NODE, TABLE_NODE, COLUMN_NODE), counts)

    @property
    def names(self) -> list[str]:
        words = [self.questions[-1 - age][start:end] for age, start, end in self.words]
        columns = [f"{column.table.name}.{column.name}" for column in self.columns]
        return [*words, *(table.name for table in self.tables), *columns]

    def select(self, tables: Sequence[int], columns: Sequence[int]) -> Graph:
        """The graph of all the words and these tables and columns, in this order."""
        first_table = len(self.words)
        first_column = first_table + len(self.tables)
        nodes = np.array(
            [
                *range(first_table),
                *(first_table + index for index in tables),
                *(first_column + index for index in columns),
            ]
        )
        return replace(
            self,
            tables=[self.tables[index] for index in tables],
            columns=[self.columns[index] for index in columns],
            origin=self.origin[nodes],
            labels=self.labels.take(nodes, 1).take(nodes, 2),
        )

    def edges(self) -> Iterator[tuple[int, int, str, str]]:
        """Source, target, family and label of each edge that a family yields, less inverses."""
        for family, matrix in zip(self.label_set.families, self.labels, strict=True):
            mirrors: set[str] = set()
            for number, label in enumerate(family.labels, start=1):
                if not label.default and label.name not in mirrors:
                    mirrors.add(label.mirror.name)
                    for source, target in np.argwhere(matrix == number).tolist():
                        if source < target or (source > target and label.inverse != label.name):
                            yield source, target, family.name, label.name

    def to_dgl(self) -> tuple[Any, Any]:
        """The graph of local edges and its line graph, as LGESQL defines it.

        `ndata["kind"]` is 0 for a word, 1 for a table and 2 for a column. `edata["labels"]` holds
        each family's label, as an index into `label_set.names`. Edge `e` is line-graph node `e`.
        """
        try:
            import dgl
        except ImportError as error:
            raise Text2SQLError("to_dgl() needs DGL. Run: scripts/install_dgl.sh python") from error
        import torch

        labels = self.label_set.across_families(self.labels.transpose(1, 2, 0))
        sources, targets = np.nonzero(self.label_set.local[labels].any(-1))
        graph = dgl.graph((torch.tensor(sources), torch.tensor(targets)), num_nodes=len(self))
        graph.ndata["kind"] = torch.tensor(self.kinds)
        graph.edata["labels"] = torch.tensor(labels[sources, targets])
        crosses = torch.tensor((sources < len(self.words)) != (targets < len(self.words)))
        line = graph.line_graph(backtracking=False)
        first, second = line.edges()
        line = dgl.remove_edges(line, (crosses[first] & crosses[second]).nonzero().flatten())
        return graph, dgl.add_self_loop(line)
