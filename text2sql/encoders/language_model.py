"""Any Hugging Face encoder, pooled to one state for each node."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from text2sql.encoders.layers import Dropout
from text2sql.graph.batch import GraphBatch
from text2sql.graph.builder import TURN_WINDOW
from text2sql.graph.graph import PADDING
from text2sql.language.script import plain_script

BERT_FAMILY = ("bert", "roberta", "xlm-roberta", "electra")


class NodeEmbedder(nn.Module):
    def __init__(self, lm: Any, width: int, dropout: float, drop_pieces: float) -> None:
        super().__init__()
        self.lm = lm
        self.drop_pieces = drop_pieces
        self.has_segments = getattr(lm.config, "type_vocab_size", 0) > 1
        # Transformers inspects a plain mask, which makes the host wait for the device.
        self.takes_ready_mask = lm.config.model_type in BERT_FAMILY
        self.project = nn.Linear(lm.config.hidden_size, width)
        self.kinds = nn.Embedding(PADDING + 1, width)
        self.ages = nn.Embedding(TURN_WINDOW, width)
        for embedding in (self.kinds, self.ages):
            nn.init.normal_(embedding.weight, std=0.05)
        self.norm = nn.LayerNorm(width)
        self.dropout = Dropout(dropout)

    def forward(self, batch: GraphBatch) -> Tensor:
        pieces = batch.pieces
        inputs = self.lm.get_input_embeddings()(pieces.ids)
        if self.training and self.drop_pieces:
            inputs = inputs * (torch.rand_like(inputs[..., :1]) >= self.drop_pieces)
        extra = {"token_type_ids": pieces.segments} if self.has_segments else {}
        mask = pieces.mask[:, None, None] if self.takes_ready_mask else pieces.mask
        states = self.lm(inputs_embeds=inputs, attention_mask=mask, **extra)[0]
        shares = states.flatten(0, 1).index_select(0, pieces.places) * pieces.weights[:, None]
        pooled = shares.new_zeros(batch.kinds.numel(), shares.size(-1))
        pooled = pooled.index_add(0, pieces.nodes, shares).unflatten(0, batch.kinds.shape)
        nodes = self.project(pooled) + self.kinds(batch.kinds) + self.ages(batch.ages)
        return self.dropout(self.norm(nodes))


class StaticEmbedder:
    """A unit vector for a text: the mean of its frozen word-piece embeddings, centred."""

    def __init__(self, tokenizer: Tokenizer, table: nn.Embedding) -> None:
        self._tokenizer = tokenizer
        self._table = table

    @cached_property
    def _centred(self) -> tuple[np.ndarray, np.ndarray]:
        weight = self._table.weight.detach().cpu()
        return weight.numpy(), weight.mean(0).numpy()

    def __call__(self, texts: Sequence[str], /) -> np.ndarray:
        table, centre = self._centred
        vectors = np.zeros((len(texts), len(centre)), np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            if ids := self._tokenizer.encode(plain_script(text), add_special_tokens=False).ids:
                vector += table[ids].mean(0) - centre
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)
