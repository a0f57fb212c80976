"""A causal Transformer over the actions, whose self-attention sees the tree (as in ASTormer)."""

import torch
from torch import Tensor, nn

from text2sql.decoders.base import Decoder, History, Memory, decoders
from text2sql.encoders import Encoding
from text2sql.encoders.attention import Relation, join_heads, mask_bias, relation_attention
from text2sql.encoders.layers import CrossAttention, Dropout, FeedForward, Projections
from text2sql.graph.batch import Steps
from text2sql.sql.actions import TREE_REACH

POSITIONS = 48  # later steps share the last one


class TransformerLayer(nn.Module):
    def __init__(self, width: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.self_norm, self.cross_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.projections = Projections(width, heads)
        self.tree_keys, self.tree_values = (
            nn.Embedding(TREE_REACH**2, self.projections.head_width) for _ in range(2)
        )
        for table in (self.tree_keys, self.tree_values):
            nn.init.normal_(table.weight, std=0.3)
        self.output = nn.Linear(width, width)
        self.cross = CrossAttention(width, width, heads)
        self.feed_forward = nn.Sequential(nn.LayerNorm(width), FeedForward(width, 4 * width))
        self.dropout = Dropout(dropout)

    def forward(
        self,
        states: Tensor,
        distances: Tensor,
        causal: Tensor,
        memory: tuple[Tensor, Tensor],
        past: History,
    ) -> tuple[Tensor, History]:
        query, key, value = self.projections(self.self_norm(states))
        if past:
            key, value = torch.cat([past[0], key], 2), torch.cat([past[1], value], 2)
        tree = Relation(distances, self.tree_keys.weight, self.tree_values.weight)
        attended = relation_attention(query, key, value, causal, [tree])
        states = states + self.dropout(self.output(join_heads(attended)))
        states = states + self.dropout(self.cross(self.cross_norm(states), *memory))
        return states + self.dropout(self.feed_forward(states)), [key, value]


@decoders.register("transformer")
class TransformerDecoder(Decoder):
    def __init__(
        self,
        width: int,
        layers: int = 2,
        heads: int = 8,
        dropout: float = 0.1,
        pointer: str = "direct",
    ) -> None:
        super().__init__(width, dropout, pointer)
        self.positions = nn.Embedding(POSITIONS, width)
        nn.init.normal_(self.positions.weight, std=0.3)
        self.layers = nn.ModuleList(TransformerLayer(width, heads, dropout) for _ in range(layers))

    def remember(self, encoding: Encoding) -> Memory:
        memory = super().remember(encoding)
        attended, memory["attended_bias"] = self.attended(encoding, memory)
        for number, layer in enumerate(self.layers):
            memory[f"layer{number}"] = layer.get_submodule("cross").remember(attended)  # type: ignore[operator]
        return memory

    def attended(self, encoding: Encoding, memory: Memory) -> tuple[Tensor, Tensor]:
        """What cross-attention reads, and its bias."""
        return encoding.nodes, memory["bias"]

    def network(
        self, inputs: Tensor, steps: Steps, memory: Memory, history: History | None
    ) -> tuple[Tensor, History]:
        seen = torch.arange(steps.distances.size(-1), device=inputs.device)
        now = seen[-inputs.size(1) :]
        causal = mask_bias(seen <= now[:, None])
        states = inputs + self.positions(now.clamp(max=POSITIONS - 1))
        kept: History = []
        for number, layer in enumerate(self.layers):
            past = history[2 * number : 2 * number + 2] if history else []
            read = memory[f"layer{number}"], memory["attended_bias"]
            states, past = layer(states, steps.distances, causal, read, past)
            kept += past
        return states, kept
