"""How sure the model is of each mention's cluster."""

import torch
from torch import Tensor

_SLOPE = 0.7


def confidences(scores: Tensor, clusters: Tensor, threshold: float) -> Tensor:
    """A rising function of the margin, in logits, by which its cluster beats the next choice.

    Standing alone is one of the choices, and scores the threshold.
    """
    if not len(clusters):
        return torch.zeros(0)
    own = clusters[:, None] == torch.arange(int(clusters.max()) + 1)
    others = own.sum(0) - own.long()
    means = scores.clone().fill_diagonal_(0) @ own.float() / others.clamp(min=1)
    is_alone = others[own] == 0
    chosen = torch.where(is_alone, threshold, means[own])
    rival = means.masked_fill(own, 0).amax(1).maximum(threshold * ~is_alone)
    return (_SLOPE * (chosen.logit(1e-6) - rival.logit(1e-6))).sigmoid()
