"""A paired randomisation test of the difference in CoNLL F1 between two systems."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from hgcn.evaluation.metrics import Partition, conll_f1, score

SHUFFLES = 9999


@dataclass(frozen=True)
class Comparison:
    first: float
    second: float
    p_value: float


def compare(key: Partition, first: Sequence[Partition], second: Sequence[Partition]) -> Comparison:
    """Each system has a response for each seed, and its score is their mean.

    Under the null hypothesis, it does not matter which system answered for a group of mentions.
    So swap the answers of random groups, and count how often the gap is as wide as the real one.
    """
    responses = [*first, *second]
    groups = _independent_groups([key, *responses])
    tallies = np.array(
        [[score(_part(key, g), _part(r, g)).tally for r in responses] for g in groups]
    ).reshape(len(groups), 2, len(first), 4, 2, 2)
    totals = tallies.sum(0)
    observed = conll_f1(totals).mean(-1)

    swapped = np.random.default_rng(0).integers(2, size=(SHUFFLES, len(groups)))
    moved = np.tensordot(swapped, tallies[:, 1] - tallies[:, 0], axes=1)
    gaps = conll_f1(totals[0] + moved).mean(-1) - conll_f1(totals[1] - moved).mean(-1)
    as_wide = np.count_nonzero(abs(gaps) >= abs(observed[0] - observed[1]) - 1e-9)
    return Comparison(float(observed[0]), float(observed[1]), float(as_wide + 1) / (SHUFFLES + 1))


def _independent_groups(partitions: list[Partition]) -> list[set[Hashable]]:
    """The smallest groups of mentions that no cluster crosses. Every metric adds up over them."""
    groups = DisjointSet()
    for partition in partitions:
        members = defaultdict(list)
        for mention, cluster in partition.items():
            groups.add(mention)
            members[cluster].append(mention)
            groups.merge(mention, members[cluster][0])
    return groups.subsets()


def _part(partition: Partition, group: set[Hashable]) -> Partition:
    return {mention: partition[mention] for mention in group if mention in partition}
