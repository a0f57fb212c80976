"""Muon on the new weight matrices and AdamW on the rest, with no host sync in a step."""

import re
from collections import defaultdict
from functools import reduce

import torch
from torch import Tensor, nn

from text2sql.errors import unknown_name
from text2sql.model.base import Config, Model

OPTIMISERS = ("muon", "muon_all", "adamw")
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
NEWTON_SCHULZ_STEPS = 5
MOMENTUM = 0.95
SMALLEST_MUON_SIDE = 32
SMALLEST_SPARSE_TABLE = 10_000


class Muon:
    """`torch.optim.Muon` with `match_rms_adamw`, but batched over matrices of one shape, and in
    float32 where the processor lacks bf16."""

    def __init__(self, peaks: dict[nn.Parameter, float], decay: float, dtype: torch.dtype) -> None:
        """`peaks` holds each matrix's highest learning rate."""
        alike: dict[tuple[float, torch.Size], list[Tensor]] = defaultdict(list)
        for matrix, peak in peaks.items():
            alike[peak, matrix.shape].append(matrix)
        self.groups = alike
        self.momenta = [each[0].new_zeros(len(each), *each[0].shape) for each in alike.values()]
        self.decay, self.dtype = decay, dtype

    @torch.no_grad()
    def step(self, scale: float, is_finite: Tensor) -> None:
        for ((peak, shape), group), momentum in zip(self.groups.items(), self.momenta, strict=True):
            gradient = torch.stack(
                [torch.zeros_like(m) if m.grad is None else m.grad for m in group]
            )
            torch.where(is_finite, gradient, momentum, out=gradient)
            momentum.lerp_(gradient, 1 - MOMENTUM)
            update = _orthogonalise(gradient.lerp_(momentum, MOMENTUM).to(self.dtype)).float()
            rate = is_finite * (peak * scale)
            torch._foreach_mul_(group, 1 - rate * self.decay)
            torch._foreach_sub_(group, update.mul_(rate * (0.2 * max(shape) ** 0.5)).unbind())


def _orthogonalise(matrices: Tensor) -> Tensor:
    if matrices.size(1) > matrices.size(2):
        return _orthogonalise(matrices.mT).mT.contiguous()
    a, b, c = NEWTON_SCHULZ
    matrices = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    if matrices.dtype == torch.float32 and matrices.size(2) >= 2 * matrices.size(1):
        return _orthogonalising_factor(matrices @ matrices.mT) @ matrices
    for _ in range(NEWTON_SCHULZ_STEPS):
        gram = matrices @ matrices.mT
        polynomial = torch.baddbmm(gram, gram, gram, beta=b, alpha=c)
        matrices = torch.baddbmm(matrices, polynomial, matrices, beta=a)
    return matrices


def _orthogonalising_factor(gram: Tensor) -> Tensor:
    """The same steps on small square matrices alone. In bf16, their rounding errors would grow."""
    a, b, c = NEWTON_SCHULZ
    factors: list[Tensor] = []
    for _ in range(NEWTON_SCHULZ_STEPS):
        if factors:
            gram = factors[-1] @ gram @ factors[-1].mT
        factors.append(torch.baddbmm(gram, gram, gram, beta=b, alpha=c))
        factors[-1].diagonal(dim1=1, dim2=2).add_(a)
    return reduce(lambda product, factor: factor @ product, factors)


class Optimiser:
    def __init__(self, model: Model, config: Config, bf16: bool) -> None:
        if config["optimiser"] not in OPTIMISERS:
            raise unknown_name("optimiser", config["optimiser"], OPTIMISERS)
        self.config = config
        self.parameters = {n: p for n, p in model.named_parameters() if p.requires_grad}
        lm_rates = _layer_rates(model.pretrained, config["lm_rate"], config["layer_decay"])
        rate: float = config["rate"]
        peaks = {each: lm_rates.get(each, rate) for each in self.parameters.values()}
        matrices = {
            matrix: peaks[matrix]
            for matrix in _matrices(model)
            if config["optimiser"] == "muon_all"
            or (config["optimiser"] == "muon" and matrix not in lm_rates)
        }
        self.muon = Muon(
            matrices, config["weight_decay"], torch.bfloat16 if bf16 else torch.float32
        )
        self.sums = _sums_of_sparse_gradients(model)
        groups = defaultdict(list)
        for parameter, peak in peaks.items():
            if parameter not in matrices:
                decay = config["weight_decay"] if parameter.dim() > 1 else 0.0
                groups[peak, decay].append(parameter)
        self.adam = torch.optim.AdamW(
            [{"params": p, "peak": rate, "weight_decay": d} for (rate, d), p in groups.items()],
            betas=(0.9, 0.98),
            fused=True,
        )

    def step(self, progress: float) -> Tensor:
        """Clip and apply the gradients, unless any is not finite. Returns whether they were."""
        config = self.config
        norm = nn.utils.clip_grad_norm_(self.parameters.values(), config["clip"])
        is_finite = norm.isfinite()
        scale = schedule(progress, config["warmup"], config["decay"])
        for group in self.adam.param_groups:
            group["lr"] = group["peak"] * scale
        # This is how `GradScaler` has a fused optimiser skip a step on the device.
        self.adam.found_inf = (~is_finite).float()  # type: ignore[attr-defined]
        self.adam.step()
        self.muon.step(scale, is_finite)
        for parameter in self.parameters.values():
            parameter.grad = self.sums[parameter].zero_() if parameter in self.sums else None
        return is_finite

    def state(self) -> dict[str, Tensor]:
        tensors = {f"muon/{number}": each for number, each in enumerate(self.muon.momenta)}
        for name, parameter in self.parameters.items():
            tensors |= {f"{key}/{name}": t for key, t in self.adam.state.get(parameter, {}).items()}
        return tensors

    def restore(self, tensors: dict[str, Tensor]) -> None:
        for full_name, tensor in tensors.items():
            key, name = full_name.split("/")
            if key == "muon":
                self.muon.momenta[int(name)].copy_(tensor)
            else:
                parameter = self.parameters[name]
                self.adam.state[parameter][key] = tensor.to(parameter.device, copy=True)


def schedule(progress: float, warmup: float, decay: float) -> float:
    """Up in a line over the first share of the steps, level, then down over the last share."""
    return min(progress / warmup if warmup else 1.0, (1 - progress) / decay if decay else 1.0, 1.0)


def freeze_layers(lm: nn.Module, count: int) -> None:
    """The lowest layers and the embeddings under them, so that the backward pass stops short."""
    for parameter, layer in _layers(lm).items():
        if layer < count:
            parameter.requires_grad_(False)


def _layer_rates(lm: nn.Module, rate: float, decay: float) -> dict[nn.Parameter, float]:
    """Layer l of L learns at `rate * decay ** (L - l)`."""
    layers = _layers(lm)
    top = max(layers.values())
    return {parameter: rate * decay ** (top - layer) for parameter, layer in layers.items()}


def _layers(lm: nn.Module) -> dict[nn.Parameter, int]:
    """The number of each parameter's layer. Embeddings count as part of the first, 0."""
    return {
        parameter: int(found[0]) if (found := re.findall(r"\.(\d+)\.", name)) else 0
        for name, parameter in lm.named_parameters()
    }


def make_gradients_sparse(lm: nn.Module) -> None:
    """Else each backward pass allocates a whole table of word embeddings, which is slow."""
    for part in lm.modules():
        if isinstance(part, nn.Embedding) and part.num_embeddings >= SMALLEST_SPARSE_TABLE:
            part.sparse = True


def _sums_of_sparse_gradients(model: Model) -> dict[Tensor, Tensor]:
    """A lasting dense gradient for each sparse embedding, which backward passes add rows into."""
    sums = {}
    for part in model.modules():
        if isinstance(part, nn.Embedding) and part.sparse and part.weight.requires_grad:
            if part.weight.grad is None:
                part.weight.grad = torch.zeros_like(part.weight)
            sums[part.weight] = part.weight.grad
    return sums


def _matrices(model: Model) -> list[nn.Parameter]:
    return [
        parameter
        for part in model.modules()
        if isinstance(part, nn.Linear | nn.LSTM | nn.LSTMCell)
        for parameter in part.parameters()
        if parameter.dim() == 2 and min(parameter.shape) >= SMALLEST_MUON_SIDE
        if parameter.requires_grad
    ]
