"""Means over groups of vectors."""

from collections.abc import Sequence

import torch
from torch import Tensor


def group_means(vectors: Tensor, group_of: Tensor, groups: int) -> Tensor:
    """(rows, width) → (groups, width). An empty group gives zeros."""
    sums = vectors.new_zeros(groups, vectors.shape[1]).index_add(0, group_of, vectors)
    return sums / group_of.bincount(minlength=groups).clamp(min=1)[:, None]


def mean_of_rows(vectors: Tensor, groups: Sequence[Sequence[int]]) -> Tensor:
    """The mean of each list of rows, which may overlap or repeat: (groups, width)."""
    pairs = [(row, group) for group, rows in enumerate(groups) for row in rows]
    rows, group_of = torch.tensor(pairs, dtype=torch.long, device=vectors.device).view(-1, 2).T
    return group_means(vectors.index_select(0, rows), group_of, len(groups))
