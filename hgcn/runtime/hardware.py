"""Which device computes, and in what precision."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, get_args

import torch

from hgcn.runtime.errors import InputError
from hgcn.runtime.notices import notify
from hgcn.runtime.params import Precision

Device = Literal["auto", "cpu", "cuda"]


@dataclass(frozen=True)
class Hardware:
    device: torch.device
    precision: Literal["bf16", "fp32"]
    int8: bool = False  # whether a tuned encoder, once trained, multiplies in 8 bits

    @classmethod
    def choose(cls, precision: Precision, device: Device = "auto") -> Hardware:
        """CUDA when it works. Emulated bf16 is far slower than fp32, so it is never used."""
        if precision not in get_args(Precision):
            raise InputError("precision", f"expected auto, bf16 or fp32, got {precision!r}")
        chosen, int8 = _choose_device(device), False
        if chosen.type == "cuda":
            native = fastest = torch.cuda.is_bf16_supported(including_emulation=False)
        else:
            features = torch.cpu.get_capabilities()
            fastest = any(map(features.get, ("avx512_bf16", "amx_bf16")))
            # ARM chips report bf16, but torch emulates it on some, such as Apple's.
            native = fastest or bool(features.get("bf16"))
            int8 = precision == "auto" and bool(features.get("avx2"))
        if precision == "bf16" and not native:
            raise InputError("precision", f"this {chosen.type} has no native bf16; use auto")
        is_bf16 = precision == "bf16" or (precision == "auto" and fastest)
        return cls(chosen, "bf16" if is_bf16 else "fp32", int8)

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.precision == "bf16")


def check_device(device: Device) -> None:
    if device not in get_args(Device):
        raise InputError("device", f"expected auto, cpu or cuda, got {device!r}")


def _choose_device(device: Device) -> torch.device:
    check_device(device)
    if device != "cpu" and torch.cuda.is_available():
        try:
            _try_cuda()
            return torch.device("cuda")
        except RuntimeError as error:
            cause = f"this torch cannot use the GPU ({str(error).partition(chr(10))[0]})"
            if device == "cuda":
                raise InputError("device", cause) from error
            notify(f"Running on the CPU, as {cause}")
    elif device == "cuda":
        raise InputError("device", "torch finds no CUDA GPU")
    return torch.device("cpu")


def _try_cuda() -> None:
    """A card counts as available even if this build of torch has no kernels for it."""
    square = torch.ones(2, 2, device="cuda")
    (square @ square).sum().item()


@contextmanager
def deterministic() -> Iterator[None]:
    """On CUDA, scatter-adds otherwise differ from run to run. A caller's own choice stands."""
    if not torch.cuda.is_available() or torch.are_deterministic_algorithms_enabled():
        yield
        return
    torch.use_deterministic_algorithms(True, warn_only=True)
    try:
        yield
    finally:
        torch.use_deterministic_algorithms(False)
