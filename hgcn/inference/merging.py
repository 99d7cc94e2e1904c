"""Joining the clusters of chunks: inside a story by their vectors, and outside by names."""

from collections import defaultdict
from collections.abc import Hashable

import torch
from torch import Tensor

from hgcn.annotation.names import Profile
from hgcn.inference.identities import link_names
from hgcn.inference.predictions import Summary
from hgcn.records.document import Kind

_SAME = 0.5  # the mean cosine between two clusters' mentions
_MOST_KEPT = 4000


class ClusterMerger:
    """`add` each chunk of each story in turn. Then `identities` joins clusters across stories."""

    def __init__(self) -> None:
        self._story: Hashable = None
        self._centres: dict[Kind, Centres] = defaultdict(Centres)
        self._profiles: dict[int, Profile] = {}
        self._count = 0

    def add(self, story: Hashable, summary: Summary) -> list[int]:
        """The collection's number for each of the chunk's clusters."""
        if story != self._story:
            self._story, self._centres = story, defaultdict(Centres)
        clusters: list[int] = []
        for kind, sizes in summary.sizes.items():
            if kind in summary.centres:
                clusters += self._centres[kind].match(summary.centres[kind], sizes, self._count)
            else:
                clusters += range(self._count, self._count + len(sizes))
            self._count += len(sizes)
        for number, profile in summary.profiles.items():
            self._profiles.setdefault(clusters[number], profile)
        return clusters

    def identities(self) -> dict[int, int]:
        """The clusters that turn out to be another, each with that other."""
        return link_names(self._profiles)


class Centres:
    """The clusters of one kind that a story's earlier chunks hold."""

    def __init__(self) -> None:
        self._clusters = torch.zeros(0, dtype=torch.long)
        self._counts = torch.zeros(0)
        self._sums: Tensor | None = None

    def match(self, centres: Tensor, sizes: list[int], first_free: int) -> list[int]:
        """For each of a chunk's clusters, its nearest earlier one, or else a new number."""
        counts = torch.tensor(sizes, dtype=torch.float)
        sums = centres.float() * counts[:, None]
        clusters = first_free + torch.arange(len(counts))
        is_new = torch.ones(len(counts), dtype=torch.bool)
        if self._sums is None:
            self._sums = sums[:0]
        if len(self._sums) and len(sums):
            cosines = sums @ self._sums.T / counts.outer(self._counts)
            best, nearest = cosines.max(1)
            # Only one may join it, as the full model has kept the chunk's own clusters apart.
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
