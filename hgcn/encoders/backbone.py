"""What is asked of a pretrained network and its tokeniser."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from torch import Tensor, nn


@dataclass(frozen=True)
class Backbone:
    folder: Path
    model: nn.Module  # its layers have Hugging Face's names, which stored adapters rely on
    # From rows of pieces to the embeddings and each layer's output, rows end to end.
    states: Callable[[list[list[int]]], list[Tensor]]
    split: Callable[[list[str]], list[list[int]]]  # the pieces of each word
    opening: int
    separator: int
    unknown: int
    positions: int
    layers: int
    width: int
    quantisable: Sequence[str] = ()  # the layers that may run in 8 bits
    stack: nn.ModuleList | None = None  # its layers, if it can run without the last of them

    def truncated(self, layers: int) -> Backbone:
        """Its first `layers`. The model is changed in place."""
        assert self.stack is not None
        del self.stack[layers:]
        left = dict(self.model.named_modules())
        return replace(self, layers=layers, quantisable=[n for n in self.quantisable if n in left])
