"""Joining the clusters of one story's chunks, by their vectors."""

from collections import defaultdict
from typing import cast

import torch
from torch import Tensor

from hgcn.annotation.conflicts.evidence import gather
from hgcn.annotation.conflicts.rules import RULES
from hgcn.annotation.facts import Facts
from hgcn.annotation.names import Profile
from hgcn.inference.predictions import Summary
from hgcn.records.annotation import AnnotatedMention, Annotation
from hgcn.records.document import Kind

_SAME = 0.5  # the mean cosine between two clusters' mentions
_MOST_KEPT = 4000
# The conflict rules whose values add up over a cluster, and mean the same in another chunk.
_RULES = {
    kind: {
        name: rule
        for name, rule in rules.items()
        if rule.differ is frozenset.isdisjoint and not name.startswith("unrelated")
    }
    for kind, rules in RULES.items()
}


def cluster_facts(
    mentions: list[tuple[Annotation, AnnotatedMention]], labels: list[int]
) -> list[Facts]:
    """What each cluster's mentions state, by the conflict rule that compares it."""
    facts: list[Facts] = [{} for _ in range(max(labels, default=-1) + 1)]
    for seen, label in zip(gather(mentions), labels, strict=True):
        for name, rule in _RULES[seen.mention.kind].items():
            if values := cast(frozenset, rule.value(seen)):
                facts[label][name] = facts[label].get(name, frozenset()).union(map(str, values))
    return facts


class ClusterMerger:
    """`add` each chunk of a story in turn. Its clusters take the numbers from `first` on."""

    def __init__(self, first: int) -> None:
        self._centres: dict[Kind, Centres] = defaultdict(Centres)
        self.profiles: dict[int, Profile] = {}
        self.first_free = first

    def add(self, summary: Summary) -> list[int]:
        """The story's number for each of the chunk's clusters."""
        clusters: list[int] = []
        for kind, sizes in summary.sizes.items():
            if kind in summary.centres:
                clusters += self._centres[kind].match(
                    summary.centres[kind], sizes, summary.facts[kind], self.first_free
                )
            else:
                clusters += range(self.first_free, self.first_free + len(sizes))
            self.first_free += len(sizes)
        for number, profile in summary.profiles.items():
            self.profiles.setdefault(clusters[number], profile)
        return clusters


class Centres:
    """The clusters of one kind that a story's earlier chunks hold."""

    def __init__(self) -> None:
        self._clusters = torch.zeros(0, dtype=torch.long)
        self._counts = torch.zeros(0)
        self._sums: Tensor | None = None
        self._facts: dict[int, Facts] = {}

    def match(
        self, centres: Tensor, sizes: list[int], facts: list[Facts], first_free: int
    ) -> list[int]:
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
            for own in (~is_new).nonzero()[:, 0].tolist():
                known = self._facts[int(self._clusters[nearest[own]])]
                is_new[own] = any(
                    known[f].isdisjoint(v) for f, v in facts[own].items() if f in known
                )
            clusters[~is_new] = self._clusters[nearest[~is_new]]
            self._sums.index_add_(0, nearest[~is_new], sums[~is_new])
            self._counts.index_add_(0, nearest[~is_new], counts[~is_new])
        # The smallest and oldest are forgotten, which keeps the cost linear.
        all_counts = torch.cat([counts[is_new], self._counts])
        kept = all_counts.argsort(descending=True, stable=True)[:_MOST_KEPT]
        self._counts = all_counts[kept]
        self._sums = torch.cat([sums[is_new], self._sums])[kept]
        self._clusters = torch.cat([clusters[is_new], self._clusters])[kept]
        for cluster, stated in zip(clusters.tolist(), facts, strict=True):
            self._facts[cluster] = stated | self._facts.get(cluster, {})
        self._facts = {cluster: self._facts[cluster] for cluster in self._clusters.tolist()}
        return clusters.tolist()
