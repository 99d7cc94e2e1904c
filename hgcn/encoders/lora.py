"""LoRA weights for a Hugging Face encoder (Hu et al. 2022), and the file that holds them."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel
from torch import Tensor, nn

from hgcn.encoders.readouts import EarlyExit
from hgcn.runtime.weights import halved, read_weights, write_weights

SCALE = 2
EXIT = "early_exit"  # the prefix of its weights


class AdapterSettings(BaseModel):
    version: Literal[1] = 1
    revision: str = ""  # of the base encoder
    rank: int = 0
    precision: str = ""
    exit_layer: int = 0  # the layer that its early exit reads, if it has one


@dataclass(frozen=True)
class Adapter:
    weights: dict[str, Tensor]  # none, if the encoder stays frozen
    settings: AdapterSettings

    @classmethod
    def of(cls, tuned: Any, **settings: Any) -> Adapter:
        return cls(halved(trainable(tuned)), AdapterSettings(**settings))

    def save(self, path: Path) -> None:
        write_weights(path, self.weights, self.settings)

    @classmethod
    def load(cls, path: Path) -> Adapter:
        return cls(*read_weights(path, AdapterSettings))

    def digest(self) -> str | None:
        content = b"".join(self.weights[name].numpy().tobytes() for name in sorted(self.weights))
        return hashlib.sha256(content).hexdigest()[:24] if content else None

    def merge_into(self, model: nn.Module) -> None:
        """Fold these weights into the model's own, as W + scale · B A, so it runs no slower."""
        for name, weight in model.named_parameters():
            prefix = f"base_model.model.{name.removesuffix('.weight')}.lora_"  # as peft names it
            if (down := self.weights.get(f"{prefix}A.default.weight")) is not None:
                up = self.weights[f"{prefix}B.default.weight"]
                weight.data = weight.addmm(up.to(weight), down.to(weight), alpha=SCALE).data

    def early_exit(self) -> EarlyExit:
        width = self.weights[f"{EXIT}.inner.weight"].shape[1]
        head = EarlyExit(layer=self.settings.exit_layer, width=width)
        head.load_state_dict({name: self.weights[f"{EXIT}.{name}"] for name in head.state_dict()})
        return head.requires_grad_(False)


def trainable(model: Any) -> dict[str, Tensor]:
    return {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
