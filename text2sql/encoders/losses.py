"""Auxiliary training losses. Each works with any encoder, by `+encoder.losses.NAME=WEIGHT`."""

from typing import ClassVar, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from text2sql.encoders.alignment import FLOOR
from text2sql.encoders.attention import mask_bias
from text2sql.encoders.layers import CrossAttention, LabelEmbedding
from text2sql.graph.batch import Gold, GraphBatch
from text2sql.graph.graph import COLUMN_NODE, TABLE_NODE
from text2sql.registry import Registry


class Encoding(NamedTuple):
    batch: GraphBatch
    nodes: Tensor  # [b, n, d]
    alignment: Tensor | None  # [b, n, n], if a loss or the decoder asked for it


class AuxiliaryLoss(nn.Module):
    uses_alignment: ClassVar[bool] = False

    def __init__(self, width: int) -> None:
        super().__init__()

    def forward(self, encoding: Encoding, gold: Gold, encoder: nn.Module) -> Tensor:
        """The loss of each example, `[b]`."""
        raise NotImplementedError


losses: Registry[type[AuxiliaryLoss]] = Registry("loss")


@losses.register("pruning")
class Pruning(AuxiliaryLoss):
    """LGESQL's graph pruning: each schema item predicts whether the query uses it."""

    SMOOTHING = 0.15

    def __init__(self, width: int) -> None:
        super().__init__(width)
        self.attention = CrossAttention(width, width, heads=8)
        self.context, self.item = nn.Linear(width, width // 2), nn.Linear(width, width // 2)
        self.score = nn.Linear(width, 1)

    def forward(self, encoding: Encoding, gold: Gold, encoder: nn.Module) -> Tensor:
        batch, nodes = encoding.batch, encoding.nodes
        words = self.attention.remember(nodes[:, : batch.most_words])
        bias = mask_bias(batch.is_word[:, None, None, : batch.most_words])
        context = self.attention(nodes, words, bias)
        logits = self.score(torch.cat([self.context(context), self.item(nodes)], -1).tanh())
        targets = torch.where(gold.used, 1 - self.SMOOTHING, self.SMOOTHING)
        each = functional.binary_cross_entropy_with_logits(
            logits[..., 0].float(), targets, reduction="none"
        )
        return (each * batch.is_item).sum(1)


@losses.register("alignment")
class AlignmentLoss(AuxiliaryLoss):
    """RAT-SQL's: some node should align with each table and column of the query."""

    uses_alignment = True

    def forward(self, encoding: Encoding, gold: Gold, encoder: nn.Module) -> Tensor:
        assert encoding.alignment is not None
        surprise = -encoding.alignment.amax(1).clamp(min=FLOOR).log()
        named = [gold.named & (encoding.batch.kinds == k) for k in (TABLE_NODE, COLUMN_NODE)]
        means = [(surprise * each).sum(1) / each.sum(1).clamp(min=1) for each in named]
        return means[0] + means[1]


@losses.register("decoupling")
class Decoupling(AuxiliaryLoss):
    """S²SQL's ‖RRᵀ ⊙ (1 − I)‖², on the unit-length embeddings of single labels."""

    def forward(self, encoding: Encoding, gold: Gold, encoder: nn.Module) -> Tensor:
        total = encoding.nodes.new_zeros((), dtype=torch.float32)
        for cosines in label_cosines(encoder):
            total = total + (2 * cosines.triu(1).square().sum())
        return total.expand(len(encoding.nodes))


def label_cosines(encoder: nn.Module) -> list[Tensor]:
    """`[labels, labels]` for each of the encoder's embedding tables."""
    tables = [part.weight[1:] for part in encoder.modules() if isinstance(part, LabelEmbedding)]
    return [functional.cosine_similarity(table[:, None], table[None], dim=-1) for table in tables]
