"""Choosing the device and precision, and moving batches there."""

import ctypes
import os
import platform
from typing import Any

import torch

from text2sql.errors import Text2SQLError, unknown_name

PRECISIONS = ("auto", "bf16", "float32")
DEVICES = ("auto", "cpu", "cuda")
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h
KEPT_KERNELS = 256


def choose_device(name: str) -> torch.device:
    if name not in DEVICES:
        raise unknown_name("device", name, DEVICES)
    if name == "cuda" and not torch.cuda.is_available():
        raise Text2SQLError("PyTorch finds no CUDA device. Use device=cpu.")
    # cuDNN's attention plans anew for each shape, and nearly every batch has its own.
    torch.backends.cuda.enable_cudnn_sdp(False)
    return torch.device("cuda" if name != "cpu" and torch.cuda.is_available() else "cpu")


def uses_bf16(precision: str, device: torch.device) -> bool:
    """`auto` takes bf16 only where the hardware has it: emulated, it is slower than float32."""
    if precision not in PRECISIONS:
        raise unknown_name("precision", precision, PRECISIONS)
    if precision != "auto":
        return precision == "bf16"
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()


def tune_memory() -> None:
    # oneDNN keeps a kernel for each shape of a bf16 product, and nearly every batch has its own.
    # By default it keeps 1,024, which are scattered over the heap and fragment it.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", str(KEPT_KERNELS))
    os.environ.setdefault("LRU_CACHE_CAPACITY", "1")  # PyTorch's own cache of the same
    # By default glibc returns large blocks to the kernel, and every step faults them in again.
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_THRESHOLD, 32 << 20)  # its upper limit
        libc.mallopt(M_TRIM_THRESHOLD, 1 << 30)


def to_device(batch: Any, device: torch.device) -> Any:
    """Move the tensors within nested tuples and lists, without waiting for the copies."""
    if isinstance(batch, torch.Tensor):
        return batch.to(device, non_blocking=True)
    if isinstance(batch, tuple | list):
        moved = [to_device(part, device) for part in batch]
        return getattr(type(batch), "_make", type(batch))(moved)
    return batch


def hardware_name(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    return f"{platform.machine()} CPU, {torch.get_num_threads()} threads"


def peak_memory_mb(device: torch.device) -> float:
    """The most that this process has held so far: on the GPU if it uses one."""
    if device.type == "cuda":
        return torch.cuda.max_memory_allocated(device) / 2**20
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if platform.system() == "Darwin" else 2**10)
