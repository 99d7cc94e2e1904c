"""What the encoder learns: that the cosine of two mentions tells whether they corefer."""

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, normalize


class CosineLoss(nn.Module):
    """Weighted mean BCE over pairs of mentions, on a learnt linear function of their cosine."""

    def __init__(self) -> None:
        super().__init__()
        self.scale = nn.Parameter(torch.tensor(10.0))
        self.shift = nn.Parameter(torch.tensor(-5.0))

    def forward(self, mentions: Tensor, gold: Tensor) -> Tensor:
        """`mentions` is (n, width), and `gold` is (n,) cluster numbers."""
        directions = normalize(mentions, dim=1)
        logits = self.scale * (directions @ directions.T) + self.shift
        same = (gold[:, None] == gold).float()
        # A story's main chain holds most of its pairs, but the metrics count small chains too.
        weights = same.sum(1).outer(same.sum(1)).rsqrt().fill_diagonal_(0)
        total = binary_cross_entropy_with_logits(logits, same, weight=weights, reduction="sum")
        return total / weights.sum().clamp(min=1e-9)
