"""A linear map that a loop applies at every step, with one product for its weight's gradient.

Autograd would write a whole matrix for each step and add them up.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.autograd import Function

Tape = list[tuple[Tensor, Tensor]]  # each step's inputs, and the gradient of its outputs


def repeated(weight: Tensor) -> Callable[[Tensor], Tensor]:
    """`inputs @ weight.T`, for `[rows, width]` inputs."""
    if not (torch.is_grad_enabled() and weight.requires_grad):
        return lambda inputs: torch.nn.functional.linear(inputs, weight)
    if torch.is_autocast_enabled(device := weight.device.type):
        weight = weight.to(torch.get_autocast_dtype(device))
    tape: Tape = []
    shared = _AllSteps.apply(weight, tape)
    return lambda inputs: _Step.apply(inputs.to(shared.dtype), shared, tape)


class _Step(Function):
    @staticmethod
    def forward(ctx: Any, inputs: Tensor, weight: Tensor, tape: Tape) -> Tensor:
        ctx.save_for_backward(inputs, weight)
        ctx.tape = tape
        return inputs @ weight.T

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        inputs, weight = ctx.saved_tensors
        ctx.tape.append((inputs.detach(), gradient))
        return gradient @ weight, None, None


class _AllSteps(Function):
    """Every step reads its output, so its backward pass comes after theirs."""

    @staticmethod
    def forward(ctx: Any, weight: Tensor, tape: Tape) -> Tensor:
        ctx.set_materialize_grads(False)
        ctx.tape = tape
        return weight.view_as(weight)

    @staticmethod
    def backward(ctx: Any, _: None) -> tuple[Tensor, None]:
        inputs, gradients = map(torch.cat, zip(*ctx.tape, strict=True))
        ctx.tape.clear()
        return gradients.T @ inputs, None
