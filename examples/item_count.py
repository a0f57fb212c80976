"""A loss: from the words alone, predict how many tables and columns the query uses.

Run with: text2sql train data=demo 'plugins=[examples/item_count.py]' encoder.losses.item_count=0.1
"""

from torch import Tensor, nn

from text2sql.encoders import AuxiliaryLoss, Encoding, losses
from text2sql.graph.batch import Gold


@losses.register("item_count")
class ItemCount(AuxiliaryLoss):
    def __init__(self, width: int) -> None:
        super().__init__(width)
        self.count = nn.Linear(width, 1)

    def forward(self, encoding: Encoding, gold: Gold, encoder: nn.Module) -> Tensor:
        guesses = (self.count(encoding.nodes)[..., 0].sigmoid() * encoding.batch.is_word).sum(1)
        return (guesses - gold.used.sum(1)).abs()  # [b]
