"""A decoder: a GRU that attends to the nodes. With no YAML, its options are its constructor's.

Run with: text2sql train data=demo 'plugins=[examples/gru.py]' decoder=gru decoder.heads=2
"""

from torch import Tensor, nn

from text2sql.decoders import Decoder, decoders
from text2sql.decoders.base import History, Memory
from text2sql.encoders import Encoding
from text2sql.encoders.layers import CrossAttention
from text2sql.graph.batch import Steps


@decoders.register("gru")
class Gru(Decoder):
    def __init__(self, width: int, heads: int = 4, dropout: float = 0.1) -> None:
        super().__init__(width, dropout)
        self.gru = nn.GRU(width, width, batch_first=True)
        self.attention = CrossAttention(width, width, heads)

    def remember(self, encoding: Encoding) -> Memory:
        return super().remember(encoding) | {"nodes": self.attention.remember(encoding.nodes)}

    def network(
        self, inputs: Tensor, steps: Steps, memory: Memory, history: History | None
    ) -> tuple[Tensor, History]:
        states, last = self.gru(inputs, history[0][None] if history else None)
        return states + self.attention(states, memory["nodes"], memory["bias"]), [last[0]]
