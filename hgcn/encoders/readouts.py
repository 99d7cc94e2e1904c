"""What is read off an encoder's layers: the mean of some, or an early exit."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu

# From the embeddings and each layer's output, all (pieces, width), to one more of that shape.
Readout = Callable[[list[Tensor]], Tensor]
_EXIT_WIDTH = 512


def mean_of_layers(layers: slice) -> Readout:
    return lambda states: torch.stack(states[layers]).float().mean(0)


def top_layer(states: list[Tensor]) -> Tensor:
    """What a tuned encoder gives, as tuning has most hold on it."""
    return states[-1].float()


class EarlyExit(nn.Module):
    """h + W₂ gelu(W₁ h) on one layer's output h, so that h need not itself suit coreference."""

    def __init__(self, *, layer: int, width: int) -> None:
        super().__init__()
        self.layer = layer
        self.inner = nn.Linear(width, _EXIT_WIDTH)
        self.outer = nn.Linear(_EXIT_WIDTH, width, bias=False)
        nn.init.zeros_(self.outer.weight)

    def forward(self, states: list[Tensor]) -> Tensor:
        hidden = states[self.layer].float()
        return hidden + self.outer(gelu(self.inner(hidden)))
