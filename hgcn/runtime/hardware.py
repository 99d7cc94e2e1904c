"""Which device computes, and in what precision."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, get_args

import torch

from hgcn.runtime.errors import InputError
from hgcn.runtime.params import Precision


@dataclass(frozen=True)
class Hardware:
    device: torch.device
    precision: Literal["bf16", "fp32"]
    int8: bool = False  # whether a tuned encoder, once trained, multiplies in 8 bits

    @classmethod
    def choose(cls, precision: Precision) -> "Hardware":
        """CUDA when present. Emulated bf16 is far slower than fp32, so it is never used."""
        if precision not in get_args(Precision):
            raise InputError("precision", f"expected auto, bf16 or fp32, got {precision!r}")
        int8 = False
        if torch.cuda.is_available():
            device = torch.device("cuda")
            native = torch.cuda.is_bf16_supported(including_emulation=False)
        else:
            device = torch.device("cpu")
            features = torch.cpu.get_capabilities()
            native = any(features.get(name) for name in ("avx512_bf16", "amx_bf16", "bf16"))
            # Without VNNI, sums of 8-bit products overflow.
            int8 = precision == "auto" and any(map(features.get, ("avx512_vnni", "avx_vnni")))
        if precision == "bf16" and not native:
            raise InputError("precision", f"this {device.type} has no native bf16; use auto")
        return cls(device, "bf16" if native and precision != "fp32" else "fp32", int8)

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.precision == "bf16")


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
