"""Batches of word pieces, for the models that read flat text."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from text2sql.model.pretrained import configured_parts


def padded(rows: Sequence[Sequence[int]], filler: int = 0) -> Tensor:
    table = np.full((len(rows), max(map(len, rows))), filler, np.int64)
    for line, row in zip(table, rows, strict=True):
        line[: len(row)] = row
    return torch.from_numpy(table)


def mask_of(rows: Sequence[Sequence[int]]) -> Tensor:
    """1 at a piece, 0 at padding."""
    return padded([[1] * len(row) for row in rows])


def similar_sizes(sizes: Sequence[int], limit: int) -> list[list[int]]:
    """Indices in order of size, in groups that hold at most `limit` once padded, or one index."""
    groups: list[list[int]] = []
    for number in sorted(range(len(sizes)), key=sizes.__getitem__):
        if not groups or (len(groups[-1]) + 1) * sizes[number] > limit:
            groups.append([])
        groups[-1].append(number)
    return groups


def use_plain_attention(lm: Any) -> None:
    """These texts are short and vary in length. Fused attention would gain little on them, and
    makes the host wait while it inspects each mask."""
    for part in configured_parts(lm):
        part.set_attn_implementation("eager")
