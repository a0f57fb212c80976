"""LGESQL (Cao et al., 2021): nodes and local edges update each other, layer by layer.

S²SQL (Hui et al., 2022) is this network with the `syntax` relation and the `decoupling` loss.
"""

import torch
from torch import Tensor, nn

from text2sql.encoders.attention import (
    EdgeStates,
    Relation,
    join_heads,
    mask_bias,
    relation_attention,
)
from text2sql.encoders.base import Encoder, encoders
from text2sql.encoders.edge_layer import EdgeLayer, in_runs
from text2sql.encoders.layers import (
    Dropout,
    LabelEmbedding,
    PostNormUpdate,
    Projections,
    head_width,
)
from text2sql.errors import unknown_name
from text2sql.graph.batch import GraphBatch
from text2sql.graph.labels import LabelSet

MODES = ("msde", "mmc")


class NodeLayer(nn.Module):
    def __init__(self, width: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.dropout = Dropout(dropout)
        self.projections = Projections(width, heads)
        self.update = PostNormUpdate(width, width)

    def forward(self, nodes: Tensor, bias: Tensor, static: Relation, edges: EdgeStates) -> Tensor:
        query, key, value = self.projections(self.dropout(nodes))
        attended = relation_attention(query, key, value, bias, [static], edges)
        return self.update(nodes, join_heads(attended))


@encoders.register("s2sql")
@encoders.register("lgesql")
class Lgesql(Encoder):
    """`msde`: every head sees every node, with edge states on the local edges.

    `mmc`: half the heads see only local neighbours, with edge states; the rest see static labels.
    """

    uses_line_graph = True
    is_local: Tensor

    def __init__(
        self,
        labels: LabelSet,
        width: int,
        layers: int = 4,
        heads: int = 8,
        dropout: float = 0.1,
        mode: str = "msde",
    ) -> None:
        super().__init__(labels, width)
        if mode not in MODES:
            raise unknown_name("LGESQL mode", mode, MODES)
        self.mode, self.heads = mode, heads
        self.register_buffer("is_local", torch.tensor(labels.local), persistent=False)
        self.embedding = LabelEmbedding(labels, head_width(width, heads))
        self.node_layers = nn.ModuleList(NodeLayer(width, heads, dropout) for _ in range(layers))
        # No layer would read the last edge update.
        self.edge_layers = nn.ModuleList(
            EdgeLayer(width, heads, dropout) for _ in range(layers - 1)
        )

    def forward(self, nodes: Tensor, batch: GraphBatch) -> Tensor:
        lines = batch.line_graph
        assert lines is not None
        table = self.embedding(batch.combinations)
        local = self.is_local[batch.combinations].any(-1)
        # An edge is read by its target, so it takes the label that the target sees.
        edges = table.index_select(0, batch.relation[lines.example, lines.target, lines.source])
        visible = batch.mask[:, None, None]
        reading_heads = self.heads if self.mode == "msde" else self.heads // 2
        if self.mode == "msde":
            static = table * ~local[:, None]
        else:
            local_heads = (torch.arange(self.heads, device=nodes.device) < reading_heads)[:, None]
            static = table * ~local_heads[..., None]
            near = local[batch.relation]
            near = near | torch.diag_embed(~near.any(-1))  # a node with no neighbour sees itself
            visible = torch.where(local_heads[..., None], near[:, None], visible)
        bias, relation = mask_bias(visible), Relation(batch.relation, static, static)
        sources = in_runs(lines.source[:, None], lines)[..., 0]
        for number, layer in enumerate(self.node_layers):
            read = EdgeStates(lines.run_nodes, sources, in_runs(edges, lines), reading_heads)
            if number < len(self.edge_layers):
                edges = self.edge_layers[number](edges, nodes, lines)
            nodes = layer(nodes, bias, relation, read)
        return nodes
