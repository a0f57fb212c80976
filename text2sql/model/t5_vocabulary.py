"""Adds to T5's vocabulary what SQL needs: `<`, a few more signs, and bytes for all the rest."""

import json
import string
from typing import Any

import torch
from tokenizers import Tokenizer, decoders
from torch import nn

from text2sql.model.pretrained import configured_parts

SIGNS = ("▁<", *string.punctuation)
BYTES = tuple(f"<0x{byte:02X}>" for byte in range(256))
SIGN_SCORE = -10.0  # a piece's log-probability
NEVER = -1000.0  # so that a question that spells "</s>" stays text


def widen_vocabulary(tokenizer: Tokenizer, lm: Any) -> Tokenizer:
    """Grow the model's embeddings in place, and return the tokeniser that goes with them."""
    # Pieces join the unigram model itself: an "added token" would decode with a space after it.
    stored = json.loads(tokenizer.to_str())
    special = {token["content"] for token in stored["added_tokens"]}
    scores = {piece: NEVER if piece in special else s for piece, s in stored["model"]["vocab"]}
    known = len(scores)
    for piece in SIGNS + BYTES:
        scores.setdefault(piece, SIGN_SCORE if piece in SIGNS else NEVER)
    stored["model"] |= {"vocab": list(scores.items()), "byte_fallback": True}
    stored |= {"added_tokens": [], "truncation": None, "padding": None}
    widened = Tokenizer.from_str(json.dumps(stored))
    widened.decoder = decoders.Sequence([decoders.ByteFallback(), decoders.Metaspace()])
    _grow(lm, known, len(scores))
    less = widened.token_to_id("▁<")
    if less is not None and less >= known:
        # T5's embeddings are large beside a learning rate, so this one starts where it belongs.
        like = [widened.encode(text, add_special_tokens=False).ids[-1] for text in (">", "less")]
        for table in _tables(lm):
            table.data[less] = table.data[like].sum(0) / 2**0.5
    return widened


def _tables(lm: Any) -> list[nn.Parameter]:
    """One if the input and output embeddings are tied, as in T5. mT5 has two."""
    ends = lm.get_input_embeddings(), lm.get_output_embeddings()
    return list(dict.fromkeys(end.weight for end in ends))


def _grow(lm: Any, known: int, size: int) -> None:
    """`resize_token_embeddings` would tie mT5's two tables, and start all new rows alike."""
    random = torch.Generator().manual_seed(0)
    for table in _tables(lm):
        old = table.data[:known]
        noise = torch.randn(size - known, old.size(1), generator=random)
        table.data = torch.cat([old, old.mean(0) + noise * old.std(0) / 2])
    for part in configured_parts(lm):
        part.config.vocab_size = size
