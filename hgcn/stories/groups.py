"""The named features of two groups of reports, which say more than any pair of reports can."""

import numpy as np
from scipy.sparse import csr_matrix
from scipy.special import logit

from hgcn.stories.features import Features, ReportPairs
from hgcn.stories.neighbours import Indices, Values, largest, products, squared_lengths

_PLAUSIBLE = 0.1  # groups are compared if a pair of their reports is this likely
_CENTRE_TERMS = 400
_LARGE = 16  # reports; training holds few larger stories, so more count as this many
_VIEWS = ("text", "lead", "names")


def group_features(
    reports: ReportPairs, pairs: Indices, values: Values, labels: Indices
) -> tuple[Indices, Features]:
    """(2, pairs) of labels, the smaller group first, and their features.

    `values` is the probability of each of `pairs`, which are of reports.
    """
    size, sizes = len(labels), np.bincount(labels, minlength=len(labels))
    low, high = np.sort(labels[pairs], axis=0)
    keys, edge = np.unique(low.astype(np.int64) * size + high, return_inverse=True)
    highest = np.zeros(len(keys))
    np.maximum.at(highest, edge, values)
    kept = (keys // size != keys % size) & (highest > _PLAUSIBLE)
    a, b = np.divmod(keys[kept], size)
    a, b = ends = np.where(sizes[a] <= sizes[b], [a, b], [b, a])
    count, total = (np.bincount(edge, weights, len(keys))[kept] for weights in (None, values))
    found = {
        "mean pair": _logit(total / count),
        "best pair": _logit(highest[kept]),
        "share of neighbours": np.minimum(count / (sizes[a] * np.minimum(sizes[b], 10)), 1),
    }

    def sides(name: str, small: Values, large: Values) -> None:
        equal, mean = sizes[a] == sizes[b], (small + large) / 2
        found[f"{name}, smaller"] = np.where(equal, mean, small)
        found[f"{name}, larger"] = np.where(equal, mean, large)

    sides("log size", *np.log(np.minimum(sizes[ends], _LARGE)))
    sides("alone", *1.0 * (sizes[ends] == 1))
    found["both large"] = found["log size, smaller"] * found["log size, larger"]
    outside = np.bincount(np.r_[low, high], np.tile(values * (low != high), 2), size)
    sides("share of outside links", *total / (outside[ends] + 0.5))

    members = csr_matrix((np.ones(size, np.float32), (labels, np.arange(size))), (size, size))
    votes = members @ reports.nearest @ members.T
    cast = votes.sum(1).A1 + 0.3
    shares = (votes[x, y].A1 / cast[x] if len(x) else total for x, y in (ends, ends[::-1]))
    sides("share of nearest", *shares)
    found["root of the share of nearest"] = np.sqrt(found["share of nearest, smaller"])
    found["drawn to a large group"] = found["share of nearest, smaller"] * found["log size, larger"]
    # Where most reports have company, a stray is less likely to be a story of its own.
    likely = np.bincount(pairs[:, values > 0.5].ravel(), minlength=size)
    found["company"] = np.full(len(a), np.log1p(likely.clip(0, 10)).sum() / (size + 10))
    found["large, with company"] = found["company"] * found["log size, larger"]
    found["drawn, with company"] = found["company"] * found["drawn to a large group"]

    compared, at = np.unique(ends, return_inverse=True)
    at, cosines = at.reshape(2, -1), {}
    for name in _VIEWS:
        sums = largest(members[compared] @ reports.views[name], _CENTRE_TERMS)
        product, lengths = products(sums, sums, *at), squared_lengths(sums)[at]
        found[f"{name} cosine of centres"] = product / np.sqrt(lengths.prod(0) + 1e-9)
        # The mean cosine of two reports: one from each group, or both from one.
        across = product / sizes[ends].prod(0)
        inside = (lengths - sizes[ends]) / np.maximum(sizes[ends] * (sizes[ends] - 1), 1)
        inside = inside.clip(0.02)
        ratios = (sizes[ends] > 1) * np.log((across / inside).clip(0.1, 1))
        sides(f"{name} across against inside", *ratios)
        cosines[name] = np.vstack([across, inside])
    across, first, second = cosines["text"] + cosines["lead"]
    found["cohesion"] = np.where(sizes[a] > 1, across / np.sqrt(first * second), 1).clip(0, 1)
    return ends, found


def _logit(values: Values) -> Values:
    return logit(values.clip(0.002, 0.998))
