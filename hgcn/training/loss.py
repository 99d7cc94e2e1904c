"""The loss of one step of Algorithm 1."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits


def coreference_loss(logits: Tensor, gold: Tensor) -> Tensor:
    """Σ BCE over ordered pairs of different mentions. `gold` is (mentions,) cluster numbers."""
    same = (gold[:, None] == gold).float()
    distinct = 1 - torch.eye(len(gold), device=gold.device)
    return binary_cross_entropy_with_logits(logits, same, weight=distinct, reduction="sum")


def total_loss(coreference: Tensor, regulariser: Tensor, *, alpha: float) -> Tensor:
    return alpha * coreference + (1 - alpha) * regulariser
