"""An encoder: a graph convolution, in which a pair's relations set its weight.

Run with: text2sql train data=demo 'plugins=[examples/gcn.py]' encoder=gcn
Its config is conf/encoder/gcn.yaml, beside this file.
"""

from torch import Tensor, nn

from text2sql.encoders import Encoder, encoders
from text2sql.encoders.attention import mask_bias
from text2sql.encoders.layers import FeedForward, LabelEmbedding
from text2sql.graph.batch import GraphBatch
from text2sql.graph.labels import LabelSet


class Convolution(nn.Module):
    def __init__(self, labels: LabelSet, width: int) -> None:
        super().__init__()
        self.strengths = LabelEmbedding(labels, 1)
        self.update = nn.Sequential(nn.LayerNorm(width), FeedForward(width, 2 * width))

    def forward(self, nodes: Tensor, batch: GraphBatch) -> Tensor:
        strengths = self.strengths(batch.combinations)[batch.relation, 0]  # [b, n, n]
        weights = (strengths + mask_bias(batch.mask[:, None])).softmax(-1)
        return nodes + self.update(nodes + weights @ nodes)


@encoders.register("gcn")
class Gcn(Encoder):
    def __init__(self, labels: LabelSet, width: int, layers: int = 2) -> None:
        super().__init__(labels, width)
        self.layers = nn.ModuleList(Convolution(labels, width) for _ in range(layers))

    def forward(self, nodes: Tensor, batch: GraphBatch) -> Tensor:
        for layer in self.layers:
            nodes = layer(nodes, batch)
        return nodes
