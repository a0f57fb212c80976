"""Loads a Hugging Face encoder and its tokeniser, by name or folder, or from a checkpoint."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
import transformers
from tokenizers import Tokenizer
from transformers.initialization import no_init_weights
from transformers.utils import cached_file

from text2sql.encoders.layers import Dropout
from text2sql.errors import Text2SQLError

TOKENIZER_FILE = "tokenizer.json"
# Stated here, since a model's config could otherwise name code to fetch and run.
SAFE = {"trust_remote_code": False, "attn_implementation": None, "dtype": torch.float32}


@contextmanager
def fetching(name: str) -> Iterator[None]:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError) as error:
        raise Text2SQLError(
            f"Cannot load the language model '{name}': {str(error).splitlines()[0]} "
            "Give a Hugging Face model's name or folder, and check the network."
        ) from error


def load_lm(name: str, assets: Path | None, auto_class: Any = None) -> Any:
    """With `assets`, the weights are left for the checkpoint to fill."""
    auto_class = auto_class or transformers.AutoModel
    with fetching(name):
        if assets is None:
            lm = auto_class.from_pretrained(name, **SAFE)
        else:
            config = transformers.AutoConfig.from_pretrained(assets, trust_remote_code=False)
            with no_init_weights():
                lm = auto_class.from_config(config, **SAFE)
    if hasattr(lm, "pooler"):
        lm.pooler = None
    return lm.train()


def load_tokenizer(name: str | Path) -> Tokenizer:
    with fetching(str(name)):
        file = cached_file(name, TOKENIZER_FILE, _raise_exceptions_for_missing_entries=False)
        if file:
            return Tokenizer.from_file(file)
        # Older models have only their own vocabulary files, which Transformers converts.
        older = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        return older.backend_tokenizer


def save_lm(lm: Any, tokenizer: Tokenizer, folder: Path) -> None:
    lm.config.save_pretrained(folder)
    tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)


def set_dropout(lm: torch.nn.Module, rate: float) -> None:
    """Attention weights get none: it would keep a CPU from using the fused attention kernel."""
    for parent in list(lm.modules()):
        is_attention = type(parent).__name__.endswith("SelfAttention")
        for name, child in parent.named_children():
            if isinstance(child, torch.nn.Dropout):
                setattr(parent, name, Dropout(0.0 if is_attention else rate))
