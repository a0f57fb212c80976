"""RAT-SQL's alignment matrices, which its loss and its pointer share."""

import torch
from torch import Tensor, nn

from text2sql.encoders.attention import mask_bias
from text2sql.encoders.layers import LabelEmbedding
from text2sql.graph.batch import GraphBatch
from text2sql.graph.graph import COLUMN_NODE, TABLE_NODE
from text2sql.graph.labels import LabelSet

FLOOR = 1e-9


class Alignment(nn.Module):
    def __init__(self, labels: LabelSet, width: int) -> None:
        super().__init__()
        self.query, self.key = nn.Linear(width, width), nn.Linear(width, width, bias=False)
        self.labels = LabelEmbedding(labels, width) if labels.families else None

    def forward(self, nodes: Tensor, batch: GraphBatch) -> Tensor:
        """`[b, n, n]`: each node's distribution over the tables, plus its one over the columns."""
        query = self.query(nodes) * nodes.size(-1) ** -0.5
        logits = query @ self.key(nodes).mT
        if self.labels:
            logits = logits + (query @ self.labels(batch.combinations).T).gather(-1, batch.relation)
        kinds = batch.kinds[:, None]
        tables, columns = (
            (logits + mask_bias(kinds == kind)).softmax(-1) for kind in (TABLE_NODE, COLUMN_NODE)
        )
        return torch.where(batch.mask[..., None], tables + columns, 0.0)
