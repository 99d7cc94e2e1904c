"""What is asked of a pretrained network and its tokeniser."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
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
