"""BERT's forward pass, with the weight names and the call of Transformers' `BertModel`.

Importing Transformers takes longer than loading a model and answering a question, and its
attention trains slowly on a CPU in bf16. Other architectures still run through it.
"""

from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor, nn

from text2sql.encoders.attention import (
    join_heads,
    mask_bias,
    relation_attention,
    split_heads,
    split_three,
)


def is_plain_bert(config: dict[str, Any]) -> bool:
    return (
        config["model_type"] == "bert"
        and config["hidden_act"] == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
        and not config.get("is_decoder")
    )


class Linear(nn.Linear):
    def reset_parameters(self) -> None:
        """The weights are always loaded, so none are drawn."""


class Output(nn.Module):
    def __init__(self, inner: int, config: SimpleNamespace) -> None:
        super().__init__()
        self.dense = Linear(inner, config.hidden_size)
        self.dropout = nn.Dropout(config.hidden_dropout_prob)
        self.LayerNorm = nn.LayerNorm(config.hidden_size, config.layer_norm_eps)

    def forward(self, update: Tensor, states: Tensor) -> Tensor:
        return self.LayerNorm(states + self.dropout(self.dense(update)))


class Attention(nn.Module):
    def __init__(self, config: SimpleNamespace) -> None:
        super().__init__()
        self.heads, width = config.num_attention_heads, config.hidden_size
        self.self = nn.ModuleDict({n: Linear(width, width) for n in ("query", "key", "value")})
        self.output = Output(width, config)

    def forward(self, states: Tensor, bias: Tensor) -> Tensor:
        query, key, value = self._project(states)
        return self.output(join_heads(relation_attention(query, key, value, bias)), states)

    def _project(self, states: Tensor) -> tuple[Tensor, ...]:
        if not self.training:  # with no backward pass, the two copies below do not pay
            return tuple(split_heads(each(states), self.heads) for each in self.self.values())
        weight, offset = (
            torch.cat([each.get_parameter(name) for each in self.self.values()])
            for name in ("weight", "bias")
        )
        return split_three(nn.functional.linear(states, weight, offset), self.heads)


class Layer(nn.Module):
    def __init__(self, config: SimpleNamespace) -> None:
        super().__init__()
        self.attention = Attention(config)
        inner = config.intermediate_size
        self.intermediate = nn.ModuleDict({"dense": Linear(config.hidden_size, inner)})
        self.output = Output(inner, config)

    def forward(self, states: Tensor, bias: Tensor) -> Tensor:
        states = self.attention(states, bias)
        return self.output(nn.functional.gelu(self.intermediate["dense"](states)), states)


class Embeddings(nn.Module):
    def __init__(self, config: SimpleNamespace) -> None:
        super().__init__()
        width = config.hidden_size
        # Given a weight, an embedding skips drawing one.
        self.word_embeddings, self.position_embeddings, self.token_type_embeddings = (
            nn.Embedding(size, width, _weight=torch.empty(size, width))
            for size in (config.vocab_size, config.max_position_embeddings, config.type_vocab_size)
        )
        self.LayerNorm = nn.LayerNorm(width, config.layer_norm_eps)
        self.dropout = nn.Dropout(config.hidden_dropout_prob)

    def forward(self, words: Tensor, segments: Tensor | None) -> Tensor:
        table = self.token_type_embeddings
        states = words + (table.weight[0] if segments is None else table(segments))
        states = states + self.position_embeddings.weight[: words.size(1)]
        return self.dropout(self.LayerNorm(states))


class Bert(nn.Module):
    """Fill it with `load_state_dict`."""

    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__()
        self.config = SimpleNamespace(**config)
        self.embeddings = Embeddings(self.config)
        layers = nn.ModuleList(Layer(self.config) for _ in range(self.config.num_hidden_layers))
        self.encoder = nn.ModuleDict({"layer": layers})

    def get_input_embeddings(self) -> nn.Embedding:
        return self.embeddings.word_embeddings

    def forward(
        self, inputs_embeds: Tensor, attention_mask: Tensor, token_type_ids: Tensor | None = None
    ) -> tuple[Tensor]:
        """`attention_mask` is `[b, 1, 1, pieces]`, and True at a piece."""
        states, bias = self.embeddings(inputs_embeds, token_type_ids), mask_bias(attention_mask)
        for layer in self.encoder["layer"].children():
            states = layer(states, bias)
        return (states,)
