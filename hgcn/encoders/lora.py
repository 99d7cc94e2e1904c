"""LoRA weights for a Hugging Face encoder (Hu et al. 2022), and the file that holds them."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel
from torch import Tensor, nn

from hgcn.runtime.weights import halved, read_weights, write_weights

SCALE = 2
_DOWN = re.compile(r"base_model\.model\.(.+)\.lora_A\.default\.weight")  # as peft names it


class AdapterSettings(BaseModel):
    version: Literal[1] = 1
    revision: str = ""  # of the base encoder
    rank: int = 0
    precision: str = ""


@dataclass(frozen=True)
class Adapter:
    weights: dict[str, Tensor]  # none, if the encoder stays frozen
    settings: AdapterSettings

    @classmethod
    def of(cls, tuned: Any, **settings: Any) -> "Adapter":
        return cls(halved(trainable(tuned)), AdapterSettings(**settings))

    def save(self, path: Path) -> None:
        write_weights(path, self.weights, self.settings)

    @classmethod
    def load(cls, path: Path) -> "Adapter":
        return cls(*read_weights(path, AdapterSettings))

    def digest(self) -> str | None:
        content = b"".join(self.weights[name].numpy().tobytes() for name in sorted(self.weights))
        return hashlib.sha256(content).hexdigest()[:24] if content else None

    def merge_into(self, model: nn.Module) -> None:
        """Fold these weights into the model's own, as W + scale · B A, so it runs no slower."""
        for name, down in self.weights.items():
            if match := _DOWN.fullmatch(name):
                up = self.weights[name.replace("lora_A", "lora_B")]
                weight = model.get_parameter(f"{match[1]}.weight")
                weight.data = weight.addmm(up.to(weight), down.to(weight), alpha=SCALE).data


def trainable(model: Any) -> dict[str, Tensor]:
    return {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
