"""R²SQL (Hui et al., 2021): implicit and explicit relations over a dialogue, with memory decay."""

import torch
from torch import Tensor, nn

from text2sql.encoders.attention import mask_bias
from text2sql.encoders.base import Encoder, encoders
from text2sql.encoders.decay import Decay
from text2sql.encoders.layers import Dropout, take
from text2sql.encoders.rat import RatLayer, WeightedLabels
from text2sql.errors import unknown_name
from text2sql.graph.batch import GraphBatch
from text2sql.graph.labels import LabelSet

DECAY_TARGETS = ("dcri", "dcre")


class BiLstm(nn.Module):
    """Reads one run of consecutive nodes in each example, without packing or a host sync."""

    def __init__(self, input_width: int, width: int) -> None:
        super().__init__()
        self.directions = nn.ModuleList(
            nn.LSTM(input_width, width // 2, batch_first=True) for _ in range(2)
        )

    def forward(self, nodes: Tensor, chosen: Tensor, longest: int) -> tuple[Tensor, Tensor]:
        """The states, `[b, n, d]` and zero outside `chosen`, and the final ones, `[b, d]`."""
        size = nodes.size(1)
        first = chosen.int().argmax(1, keepdim=True)
        length = chosen.sum(1, keepdim=True)
        last = first + length - 1
        step, node = (torch.arange(count, device=nodes.device) for count in (longest, size))
        states, finals = [], []
        readings = ((first + step, node - first), (last - step, last - node))
        for lstm, (order, place) in zip(self.directions, readings, strict=True):
            # Autocast would run cuDNN's LSTM in float16, where gradients underflow.
            with torch.autocast(nodes.device.type, enabled=False):
                read = lstm(take(nodes, order.clamp(0, size - 1)).float())[0]
            states.append(take(read, place.clamp(0, longest - 1)))
            finals.append(take(read, (length - 1).clamp(min=0))[:, 0])
        return torch.cat(states, -1) * chosen[..., None], torch.cat(finals, -1)


class Bilinear(nn.Module):
    """Attention weights softmax(xᵢᵀ W xⱼ) over the visible nodes j."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.weight = nn.Linear(width, width, bias=False)

    def forward(self, nodes: Tensor, visible: Tensor) -> Tensor:
        logits = self.weight(nodes) @ nodes.mT * nodes.size(-1) ** -0.5
        return (logits + mask_bias(visible[:, None])).softmax(-1) * visible[:, None]


class Context(nn.Module):
    """The utterance-level and interaction-level encoders, and the schema's self-attention."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.utterance = BiLstm(width + width // 2, width)
        self.interaction = nn.LSTMCell(width, width // 2)
        self.start = nn.Parameter(torch.zeros(width // 2))
        self.among_items = Bilinear(width)
        self.norm = nn.LayerNorm(width)

    def forward(self, nodes: Tensor, batch: GraphBatch) -> Tensor:
        is_word, is_item = batch.is_word, batch.is_item
        added = self.among_items(nodes, is_item) @ nodes * is_item[..., None]
        summary = self.start.expand(len(nodes), -1)
        cell = torch.zeros_like(summary)
        for age, longest in reversed(list(enumerate(batch.turn_lengths))):
            turn = is_word & (batch.ages == age)
            inputs = torch.cat([nodes, summary[:, None].expand(-1, nodes.size(1), -1)], -1)
            states, final = self.utterance(inputs, turn, max(longest, 1))
            added = added + states
            if age:
                is_there = turn.any(1, keepdim=True)
                after = self.interaction(final, (summary, cell))
                summary = torch.where(is_there, after[0], summary)
                cell = torch.where(is_there, after[1], cell)
        return self.norm(nodes + added)


class ImplicitRelations(nn.Module):
    """DCRI: words and schema items attend to each other, with no labels."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.to_words, self.to_items = Bilinear(width), Bilinear(width)

    def forward(self, nodes: Tensor, batch: GraphBatch, memory: Tensor | None) -> Tensor:
        to_words = self.to_words(nodes, batch.is_word)
        if memory is not None:
            to_words = to_words * memory[:, None]
        to_items = self.to_items(nodes, batch.is_item)
        return torch.where(batch.is_word[..., None], to_items, to_words) @ nodes


class ExplicitRelations(nn.Module):
    """DCRE: relation attention in which a word's links to the schema fade with its age."""

    is_link: Tensor

    def __init__(
        self, labels: LabelSet, width: int, layers: int, heads: int, dropout: float
    ) -> None:
        super().__init__()
        self.register_buffer("is_link", torch.tensor(labels.link), persistent=False)
        self.layers = nn.ModuleList(
            RatLayer(labels, width, heads, dropout, nn.GELU) for _ in range(layers)
        )
        self.norm = nn.LayerNorm(width)

    def forward(self, nodes: Tensor, batch: GraphBatch, memory: Tensor | None) -> Tensor:
        combinations = batch.combinations
        labels: list[WeightedLabels] = [(combinations, None)]
        if memory is not None:
            links = self.is_link[combinations]
            fading = memory[:, :, None] * memory[:, None]  # an item's weight is 1
            labels = [(combinations * ~links, None), (combinations * links, fading)]
        bias = mask_bias(batch.mask[:, None, None])
        for layer in self.layers:
            nodes = layer(nodes, bias, batch.relation, labels)
        return self.norm(nodes)


@encoders.register("r2sql")
class R2sql(Encoder):
    def __init__(
        self,
        labels: LabelSet,
        width: int,
        layers: int = 4,
        heads: int = 8,
        dropout: float = 0.1,
        dcri: bool = True,
        dcre: bool = True,
        decay: str = "exponential",
        decay_level: str = "utterance",
        decay_rate: float | None = None,
        decay_on: tuple[str, ...] = DECAY_TARGETS,
    ) -> None:
        super().__init__(labels, width)
        for target in set(decay_on) - set(DECAY_TARGETS):
            raise unknown_name("decay target", target, DECAY_TARGETS)
        self.context = Context(width)
        self.decay = None if decay == "none" else Decay(width, decay, decay_level, decay_rate)
        self.decay_on = decay_on
        self.views = nn.ModuleDict()
        if dcre:
            self.views["dcre"] = ExplicitRelations(labels, width, layers, heads, dropout)
        if dcri:
            self.views["dcri"] = ImplicitRelations(width)
        self.dropout = Dropout(dropout)
        self.fuse = nn.Linear((1 + len(self.views)) * width, width)
        self.fuse_words, self.fuse_items = BiLstm(width, width), BiLstm(width, width)
        self.norm = nn.LayerNorm(width)

    def forward(self, nodes: Tensor, batch: GraphBatch) -> Tensor:
        nodes = self.context(nodes, batch)
        memory = self.decay(nodes, batch.ages, batch.is_word) if self.decay else None
        views = [
            view(nodes, batch, memory if name in self.decay_on else None)
            for name, view in self.views.items()
        ]
        fused = self.fuse(self.dropout(torch.cat([nodes, *views], -1)))
        words, _ = self.fuse_words(fused, batch.is_word, max(batch.most_words, 1))
        items, _ = self.fuse_items(fused, batch.is_item, nodes.size(1))
        return self.norm(fused + words + items)
