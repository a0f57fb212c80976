"""Small layers that encoders and decoders share."""

from functools import cache

import torch
from torch import Tensor, nn

from text2sql.encoders.attention import join_heads, relation_attention, split_heads, split_three
from text2sql.errors import Text2SQLError
from text2sql.graph.labels import LabelSet

NOISE_LENGTH = 2**22


class Dropout(nn.Dropout):
    """On a CPU, takes a random slice of one mask drawn ahead: drawing is the slow part."""

    def forward(self, input: Tensor) -> Tensor:
        if not self.training or not self.p:
            return input
        if not input.is_cpu:
            return super().forward(input)
        if input.numel() > NOISE_LENGTH // 2:
            parts = input.flatten().split(NOISE_LENGTH // 2)
            return torch.cat([self(part) for part in parts]).view(input.shape)
        start = int(torch.randint(NOISE_LENGTH // 2, ()))
        return input * _noise(self.p, input.dtype)[start : start + input.numel()].view(input.shape)


@cache
def _noise(rate: float, dtype: torch.dtype) -> Tensor:
    draws = torch.rand(NOISE_LENGTH, generator=torch.Generator().manual_seed(0))
    return ((draws >= rate) / (1 - rate)).to(dtype)


class LabelEmbedding(nn.Module):
    """A vector for each relation label. A pair of nodes gets the sum over its families."""

    def __init__(self, labels: LabelSet, width: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(len(labels.names), width) * 0.3)

    def forward(self, combinations: Tensor) -> Tensor:
        """`[r, families]` to `[r, d]`. Label 0 is no label."""
        vectors = nn.functional.embedding(combinations, self.weight)
        return (vectors * (combinations > 0)[..., None]).sum(1)


class FeedForward(nn.Sequential):
    def __init__(self, width: int, inner: int, activation: type[nn.Module] = nn.ReLU) -> None:
        super().__init__(nn.Linear(width, inner), activation(), nn.Linear(inner, width))


class PostNormUpdate(nn.Module):
    """x̃ = LN(x + W m), then x′ = LN(x̃ + FFN(x̃))."""

    def __init__(self, message_width: int, width: int) -> None:
        super().__init__()
        self.output = nn.Linear(message_width, width)
        self.first_norm = nn.LayerNorm(width)
        self.feed_forward = FeedForward(width, 4 * width)
        self.second_norm = nn.LayerNorm(width)

    def forward(self, states: Tensor, messages: Tensor) -> Tensor:
        return self.add(states, self.output(messages))

    def add(self, states: Tensor, projected: Tensor) -> Tensor:
        states = self.first_norm(states + projected)
        return self.second_norm(states + self.feed_forward(states))


class Projections(nn.Module):
    """Queries, keys and values of the same states, in one matrix product."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.head_width = head_width(width, heads)
        self.linear = nn.Linear(width, 3 * width)

    def forward(self, states: Tensor) -> tuple[Tensor, ...]:
        return split_three(self.linear(states), self.heads)


class CrossAttention(nn.Module):
    """Attention over a memory whose keys and values are projected once."""

    def __init__(self, query_width: int, width: int, heads: int) -> None:
        super().__init__()
        head_width(width, heads)
        self.heads = heads
        self.query = nn.Linear(query_width, width)
        self.key_value = nn.Linear(width, 2 * width)
        self.output = nn.Linear(width, width)

    def remember(self, memory: Tensor) -> Tensor:
        return split_heads(self.key_value(memory), 2 * self.heads).contiguous()

    def forward(self, states: Tensor, remembered: Tensor, bias: Tensor) -> Tensor:
        """`states` may hold several hypotheses for each example; they share its memory."""
        query = self.query(states)
        grouped = split_heads(query.reshape(len(remembered), -1, query.size(-1)), self.heads)
        key, value = remembered.chunk(2, dim=1)
        attended = relation_attention(grouped, key, value, bias)
        return self.output(join_heads(attended)).view(query.shape)


def head_width(width: int, heads: int) -> int:
    if heads < 1 or width % heads:
        raise Text2SQLError(f"A width of {width} does not split into {heads} heads. Change either.")
    return width // heads


def rows_of(states: Tensor, index: Tensor) -> Tensor:
    """`states[index]`, with a faster backward pass."""
    return states.index_select(0, index.flatten()).view(*index.shape, states.size(1))


def take(states: Tensor, index: Tensor) -> Tensor:
    """`states[b, index[b, i]]`: `[b, n, d]` and `[b, m]` to `[b, m, d]`."""
    offsets = torch.arange(len(states), device=index.device)[:, None] * states.size(1)
    return rows_of(states.flatten(0, 1), index + offsets)
