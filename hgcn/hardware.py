"""Which device computes, and in what precision."""

import os
from dataclasses import dataclass
from typing import Literal, get_args

import torch

from hgcn.errors import InputError

Precision = Literal["auto", "bf16", "fp32"]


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
            # Scatter-adds and cuBLAS otherwise differ from run to run.
            os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")
            torch.use_deterministic_algorithms(True, warn_only=True)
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
