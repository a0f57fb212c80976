"""Weights in safetensors: whole, or compact for shipping.

Compact weights are int8 with a scale for each row, and leave out the frozen word embeddings.
"""

from hashlib import sha256
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from text2sql.encoders.layers import LabelEmbedding
from text2sql.model.base import Model

SCALE = "#scale"
SMALLEST_QUANTISED = 16384  # elements
SHARD_BYTES = 15_000_000


def save_weights(weights: dict[str, Tensor], folder: Path, compact: bool) -> None:
    shards: list[dict[str, Tensor]] = [{}]
    for name, tensor in weights.items():
        # Tied weights share memory, which safetensors refuses.
        entry = {name: tensor.detach().to("cpu", copy=True).contiguous()}
        if compact and tensor.dim() == 2 and tensor.numel() >= SMALLEST_QUANTISED:
            scale = entry[name].abs().amax(1, keepdim=True).clamp(min=1e-12) / 127
            entry = {name: (entry[name] / scale).round().to(torch.int8), name + SCALE: scale}
        if compact and sum(t.nbytes for t in (*shards[-1].values(), *entry.values())) > SHARD_BYTES:
            shards.append({})
        shards[-1] |= entry
    for number, shard in enumerate(shards, start=1):
        file = folder / f"weights-{number}.safetensors"
        save_file(shard, file)
        file.chmod(folder.stat().st_mode & 0o666)  # safetensors leaves it to its owner alone


def read_weights(folder: Path) -> dict[str, Tensor]:
    stored: dict[str, Tensor] = {}
    for file in folder.glob("weights-*.safetensors"):
        stored |= load_file(file)
    return {
        name: tensor * stored[name + SCALE] if name + SCALE in stored else tensor
        for name, tensor in stored.items()
        if not name.endswith(SCALE)
    }


def tensor_digest(tensor: Tensor) -> str:
    return sha256(tensor.detach().cpu().float().contiguous().numpy().data).hexdigest()


def adopt_weights(model: Model, weights: dict[str, Tensor], labels: list[str]) -> list[str]:
    """Copy in the weights that fit, and return the names of the model's others.

    Relation labels are matched by name. A new label starts near zero, so that a model given a new
    relation starts out as it was.
    """
    rows = {name: row for row, name in enumerate(labels)}
    own = model.state_dict()
    weights = dict(weights)
    for prefix, part in model.named_modules():
        name = f"{prefix}.weight"
        if isinstance(part, LabelEmbedding) and name in weights:
            old, table = weights[name], own[name] * 0.01
            if old.size(1) == table.size(1):
                known = [row for row, label in enumerate(model.label_names) if label in rows]
                table[known] = old[[rows[model.label_names[row]] for row in known]].to(table)
                weights[name] = table
    fitting = {n: t for n, t in weights.items() if n in own and t.shape == own[n].shape}
    return model.load_state_dict(fitting, strict=False).missing_keys
