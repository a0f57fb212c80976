"""Loads a Hugging Face model and its tokeniser, by name or folder, or from a checkpoint.

Transformers is imported only where it is needed, which is never for a checkpoint of a BERT.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import try_to_load_from_cache
from tokenizers import Tokenizer

from text2sql.encoders.bert import Bert, is_plain_bert
from text2sql.encoders.layers import Dropout
from text2sql.errors import Text2SQLError

CONFIG_FILE, TOKENIZER_FILE = "config.json", "tokenizer.json"
# Stated here, since a model's config could otherwise name code to fetch and run.
SAFE = {"trust_remote_code": False, "attn_implementation": None, "dtype": torch.float32}


@contextmanager
def reaching(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise Text2SQLError(
            f"Cannot load the language model '{name}': {str(error).splitlines()[0]} "
            "Give a Hugging Face model's name or folder, and check the network."
        ) from error


@contextmanager
def quiet_transformers(name: str) -> Iterator[Any]:
    """The library, for loading the model of this name."""
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    with reaching(name):
        yield transformers


def find_file(source: str | Path, file: str) -> Path | None:
    """A file of a model's folder or name. A copy from an earlier use needs no network."""
    source = str(source)
    if Path(source).is_dir():
        return Path(source, file) if Path(source, file).is_file() else None
    with reaching(source):
        found = try_to_load_from_cache(source, file)
    if not isinstance(found, str):
        with quiet_transformers(source) as transformers:
            fetch = transformers.utils.cached_file
            found = fetch(source, file, _raise_exceptions_for_missing_entries=False)
    return Path(found) if found else None


def load_lm(name: str, assets: Path | None, auto_class: str = "AutoModel") -> Any:
    """With `assets`, the weights are left for the checkpoint to fill."""
    with quiet_transformers(name) as transformers:
        if assets is None:
            lm = getattr(transformers, auto_class).from_pretrained(name, **SAFE)
        else:
            from transformers.initialization import no_init_weights

            config = transformers.AutoConfig.from_pretrained(assets, trust_remote_code=False)
            with no_init_weights():
                lm = getattr(transformers, auto_class).from_config(config, **SAFE)
    if hasattr(lm, "pooler"):
        lm.pooler = None
    return lm.train()


def load_encoder(name: str, assets: Path | None) -> Any:
    """Like `load_lm`, but a BERT becomes our own."""
    if assets and is_plain_bert(config := json.loads((assets / CONFIG_FILE).read_bytes())):
        return Bert(config)
    lm = load_lm(name, assets)
    if lm.config.is_encoder_decoder:
        raise Text2SQLError(f"'{name}' is not an encoder. Choose another lm.")
    if not is_plain_bert(config := lm.config.to_diff_dict()):
        return lm
    bert = Bert(config)
    bert.load_state_dict(lm.state_dict(), assign=True)
    return bert


def load_tokenizer(name: str | Path) -> Tokenizer:
    if file := find_file(name, TOKENIZER_FILE):
        return Tokenizer.from_file(str(file))
    # Older models have only their own vocabulary files, which Transformers converts.
    with quiet_transformers(str(name)) as transformers:
        older = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        return older.backend_tokenizer


def save_lm(lm: Any, tokenizer: Tokenizer, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    config = vars(lm.config) if isinstance(lm, Bert) else lm.config.to_diff_dict()
    (folder / CONFIG_FILE).write_text(json.dumps(config, indent=1), encoding="utf-8")
    tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)


def configured_parts(lm: Any) -> list[Any]:
    """The model, and those within it: each of T5's stacks has its own copy of the config."""
    from transformers import PreTrainedModel

    return [part for part in lm.modules() if isinstance(part, PreTrainedModel)]


def set_dropout(lm: torch.nn.Module, rate: float) -> None:
    """BERT's attention weights get none: it would keep a CPU from using the fused kernel."""
    for parent in list(lm.modules()):
        kind = type(parent).__name__
        is_attention = kind.endswith("SelfAttention") and not kind.endswith("LayerSelfAttention")
        for name, child in parent.named_children():
            if isinstance(child, torch.nn.Dropout):
                setattr(parent, name, Dropout(0.0 if is_attention else rate))
