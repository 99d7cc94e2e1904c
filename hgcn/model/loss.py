"""The loss of one step of Algorithm 1."""

from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from hgcn.runtime.tensors import gold_pairs


def coreference_loss(logits: Tensor, gold: Tensor, *, chain_weights: bool) -> Tensor:
    """Σ BCE over ordered pairs of different mentions. `gold` is (mentions,) cluster numbers."""
    same, weights = gold_pairs(gold)
    weights = weights if chain_weights else weights.sign()
    return binary_cross_entropy_with_logits(logits, same, weight=weights, reduction="sum")


def total_loss(coreference: Tensor, regulariser: Tensor, *, alpha: float) -> Tensor:
    return alpha * coreference + (1 - alpha) * regulariser
