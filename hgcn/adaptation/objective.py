"""What the encoder learns: that the cosine of two mentions tells whether they corefer."""

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits


class CosineLoss(nn.Module):
    """Weighted mean BCE over pairs of mentions, on a learnt linear function of their cosine."""

    def __init__(self) -> None:
        super().__init__()
        self.scale = nn.Parameter(torch.tensor(10.0))
        self.shift = nn.Parameter(torch.tensor(-5.0))

    def forward(self, cosines: Tensor, same: Tensor, weights: Tensor) -> Tensor:
        logits = self.scale * cosines + self.shift
        total = binary_cross_entropy_with_logits(logits, same, weight=weights, reduction="sum")
        return total / weights.sum().clamp(min=1e-9)


def gold_pairs(gold: Tensor) -> tuple[Tensor, Tensor]:
    """From (n,) cluster numbers: whether each pair corefers, and its weight, both (n, n)."""
    same = (gold[:, None] == gold).float()
    # A story's main chain holds most of its pairs, but the metrics count small chains too.
    return same, same.sum(1).outer(same.sum(1)).rsqrt().fill_diagonal_(0)
