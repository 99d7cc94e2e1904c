"""Putting together a story that is far larger than any in training.

Among hundreds of reports, each one's neighbours are those most like it, so the story comes out in
tight parts. One report from each part makes a story of a usual size, which the model can see whole.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import connected_components

from hgcn.stories.neighbours import Indices, Values

_LARGE = 40  # reports; a smaller story is left as it was found
_PARTS = 3  # two groups are as likely to be two lookalike stories
_DELEGATES = 10  # of a group that is large already
_LEVELS = 4
_SAMPLE = 40  # pairs
_FIT = 0.7  # of the median part's mean probability


def join_parts(
    labels: Indices,
    likely: Indices,
    cluster: Callable[[Indices], Indices],
    probability: Callable[[Indices], Values],
    topics: Sequence[Hashable],
) -> Indices:
    """`likely` is (2, pairs) of reports. `cluster` labels some reports, as if they were all."""
    size = len(labels)
    graph = csr_matrix((np.ones(likely.shape[1]), tuple(likely)), (size, size))
    regions = connected_components(graph, directed=False)[1]
    [crowded] = np.nonzero(np.bincount(regions)[regions] >= _LARGE)
    for _ in range(_LEVELS):
        inside = likely[:, labels[likely[0]] == labels[likely[1]]]
        degrees, members = np.bincount(inside.ravel(), minlength=size), defaultdict(list)
        for report in crowded[np.argsort(-degrees[crowded], kind="stable")].tolist():
            members[labels[report]].append(report)
        if len(members) < _PARTS:
            break
        sent = {label: _delegates(reports) for label, reports in members.items()}
        chosen = np.sort(np.hstack(list(sent.values())))
        found = dict(zip(chosen.tolist(), cluster(chosen).tolist(), strict=True))
        wholes = defaultdict(list)
        for label, reports in sent.items():
            wholes[Counter(map(found.get, reports)).most_common(1)[0][0]].append(label)
        given = {label: t for label, t in zip(labels.tolist(), topics, strict=True) if t}
        target = np.arange(size)
        for parts in wholes.values():
            is_large = sum(len(members[part]) for part in parts) >= _LARGE
            if is_large and len(parts) >= _PARTS and len({*map(given.get, parts)} - {None}) < 2:
                fitting = np.array(parts)[_fit([members[part] for part in parts], probability)]
                target[fitting] = fitting[0]
        before, labels = labels, target[labels]
        if np.array_equal(before, labels):
            break
    return labels


def _fit(parts: list[list[int]], probability: Callable[[Indices], Values]) -> NDArray[np.bool_]:
    """Which parts are about as near the rest as most are. A lookalike story is not."""
    chance, pairs = np.random.default_rng(0), []
    reports, start = np.hstack(parts), 0
    for part in parts:
        others = (start + chance.integers(len(part), len(reports), _SAMPLE)) % len(reports)
        pairs.append([chance.choice(part, _SAMPLE), reports[others]])
        start += len(part)
    means = probability(np.hstack(pairs)).reshape(len(parts), _SAMPLE).mean(1)
    return means >= _FIT * np.median(means)


def _delegates(reports: list[int]) -> list[int]:
    """`reports` has the most typical first."""
    return reports[:1] if len(reports) < _LARGE else reports[:: len(reports) // _DELEGATES]
