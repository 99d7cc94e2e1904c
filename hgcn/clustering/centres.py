"""Carrying clusters from one part of a large story to the next, by their mean vectors."""

import torch
from torch import Tensor

_SAME = 0.5  # the mean cosine between two clusters' mentions
_MOST_KEPT = 4000


class Centres:
    """The clusters of one kind that a story's earlier parts hold."""

    def __init__(self) -> None:
        self._clusters = torch.zeros(0, dtype=torch.long)
        self._counts = torch.zeros(0)
        self._sums: Tensor | None = None

    def match(self, centres: Tensor, sizes: list[int], first_free: int) -> list[int]:
        """For each of a part's clusters, its nearest earlier one, or else a new number."""
        counts = torch.tensor(sizes, dtype=torch.float)
        sums = centres.float() * counts[:, None]
        clusters = first_free + torch.arange(len(counts))
        is_new = torch.ones(len(counts), dtype=torch.bool)
        if self._sums is None:
            self._sums = sums[:0]
        if len(self._sums) and len(sums):
            cosines = sums @ self._sums.T / counts.outer(self._counts)
            best, nearest = cosines.max(1)
            # Only one may join it, as the full model has kept the part's own clusters apart.
            is_new = (best < _SAME) | (cosines.argmax(0)[nearest] != torch.arange(len(counts)))
            clusters[~is_new] = self._clusters[nearest[~is_new]]
            self._sums.index_add_(0, nearest[~is_new], sums[~is_new])
            self._counts.index_add_(0, nearest[~is_new], counts[~is_new])
        # The smallest and oldest are forgotten, which keeps the cost linear.
        all_counts = torch.cat([counts[is_new], self._counts])
        kept = all_counts.argsort(descending=True, stable=True)[:_MOST_KEPT]
        self._counts = all_counts[kept]
        self._sums = torch.cat([sums[is_new], self._sums])[kept]
        self._clusters = torch.cat([clusters[is_new], self._clusters])[kept]
        return clusters.tolist()
