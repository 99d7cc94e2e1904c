"""Pooling and standardising vectors."""

from collections.abc import Sequence
from typing import Self

import torch
from torch import Tensor, nn


def group_means(vectors: Tensor, group_of: Tensor, groups: int) -> Tensor:
    """(rows, width) → (groups, width). An empty group gives zeros."""
    sums = vectors.new_zeros(groups, vectors.shape[1]).index_add(0, group_of, vectors)
    return sums / group_of.bincount(minlength=groups).clamp(min=1)[:, None]


def mean_of_rows(vectors: Tensor, groups: Sequence[Sequence[int]]) -> Tensor:
    """The mean of each list of rows, which may overlap or repeat: (groups, width)."""
    pairs = [(row, group) for group, rows in enumerate(groups) for row in rows]
    rows, group_of = torch.tensor(pairs, dtype=torch.long, device=vectors.device).view(-1, 2).T
    return group_means(vectors.index_select(0, rows), group_of, len(groups))


class Standardiser(nn.Module):
    """(x − mean) / deviation. A few dimensions dominate raw word vectors, and so their cosines."""

    mean: Tensor
    scale: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(width))
        self.register_buffer("scale", torch.ones(width))

    def fit(self, sample: Tensor) -> Self:
        self.mean, self.scale = sample.float().mean(0), sample.float().std(0).clamp(min=1e-6)
        return self

    def forward(self, vectors: Tensor) -> Tensor:
        return (vectors.float() - self.mean) / self.scale


def gold_pairs(gold: Tensor) -> tuple[Tensor, Tensor]:
    """From (n,) cluster numbers: whether each pair corefers, and its weight, both (n, n)."""
    same = (gold[:, None] == gold).float()
    # A story's main chain holds most of its pairs, but the metrics count small chains too.
    return same, same.sum(1).outer(same.sum(1)).rsqrt().fill_diagonal_(0)
