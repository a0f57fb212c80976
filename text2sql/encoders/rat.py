"""RAT-SQL (Wang et al., 2020): self-attention that sees the relation of every pair of nodes."""

from collections.abc import Sequence

from torch import Tensor, nn

from text2sql.encoders.attention import Relation, join_heads, mask_bias, relation_attention
from text2sql.encoders.base import Encoder, encoders
from text2sql.encoders.layers import Dropout, FeedForward, LabelEmbedding, Projections
from text2sql.graph.batch import GraphBatch
from text2sql.graph.labels import LabelSet

# The label combinations of some families, `[r, families]`, and their weight for each pair.
WeightedLabels = tuple[Tensor, Tensor | None]


class RatLayer(nn.Module):
    def __init__(
        self,
        labels: LabelSet,
        width: int,
        heads: int,
        dropout: float,
        activation: type[nn.Module] = nn.ReLU,
    ) -> None:
        super().__init__()
        self.attention_norm = nn.LayerNorm(width)
        self.projections = Projections(width, heads)
        self.keys = LabelEmbedding(labels, self.projections.head_width)
        self.values = LabelEmbedding(labels, self.projections.head_width)
        self.output = nn.Linear(width, width)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width), FeedForward(width, 4 * width, activation)
        )
        self.dropout = Dropout(dropout)

    def forward(
        self, nodes: Tensor, bias: Tensor, relation: Tensor, labels: Sequence[WeightedLabels]
    ) -> Tensor:
        query, key, value = self.projections(self.attention_norm(nodes))
        relations = [
            Relation(relation, self.keys(c), self.values(c), weight) for c, weight in labels
        ]
        attended = relation_attention(query, key, value, bias, relations)
        nodes = nodes + self.dropout(self.output(join_heads(attended)))
        return nodes + self.dropout(self.feed_forward(nodes))


@encoders.register("rat")
class Rat(Encoder):
    def __init__(
        self, labels: LabelSet, width: int, layers: int = 4, heads: int = 8, dropout: float = 0.1
    ) -> None:
        super().__init__(labels, width)
        self.layers = nn.ModuleList(RatLayer(labels, width, heads, dropout) for _ in range(layers))
        self.norm = nn.LayerNorm(width)

    def forward(self, nodes: Tensor, batch: GraphBatch) -> Tensor:
        bias = mask_bias(batch.mask[:, None, None])
        for layer in self.layers:
            nodes = layer(nodes, bias, batch.relation, [(batch.combinations, None)])
        return self.norm(nodes)
