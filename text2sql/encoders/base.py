"""What an encoder is, and the registry of encoders."""

from typing import ClassVar

from torch import Tensor, nn

from text2sql.graph.batch import GraphBatch
from text2sql.graph.labels import LabelSet
from text2sql.registry import Registry


class Encoder(nn.Module):
    """Refines the nodes' states. It is built from `labels`, `width` and its config's options."""

    uses_line_graph: ClassVar[bool] = False  # if so, batches carry `line_graph`

    def __init__(self, labels: LabelSet, width: int) -> None:
        super().__init__()

    def forward(self, nodes: Tensor, batch: GraphBatch) -> Tensor:
        """`[b, n, width]` to the same shape."""
        return nodes


BUILT_IN = ("rat", "lgesql", "r2sql")
encoders: Registry[type[Encoder]] = Registry(
    "encoder", tuple(f"text2sql.encoders.{name}" for name in BUILT_IN)
)
encoders.register("none")(Encoder)
