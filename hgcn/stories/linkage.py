"""Agglomerative clustering in rounds, each at a cost that is linear in the documents."""

from collections.abc import Callable, Hashable, Sequence

import numpy as np

from hgcn.stories.neighbours import Indices, Values

_ROUNDS = 40
_DWARFS = 4  # a group takes several in one round only if it is this many times their size


def merge_groups(
    score: Callable[[Indices], tuple[Indices, Values]],
    threshold: float,
    topics: Sequence[Hashable],
    labels: Indices | None = None,
) -> Indices:
    """Each document's label, which is a document of its group. No group holds two given `topics`.

    It starts from `labels`, or from single documents. From the labels so far, `score` gives
    (2, pairs) of labels and the probability that each pair is one story. In a round, a group
    joins its likeliest partner if that one is no smaller.
    """
    labels = np.arange(len(topics)) if labels is None else labels
    for _ in range(_ROUNDS):
        pairs, values = score(labels)
        sizes, target = np.bincount(labels, minlength=len(labels)), np.arange(len(labels))
        topic = {label: t for label, t in zip(labels.tolist(), topics, strict=True) if t}
        moved, staying = set[int](), set[int]()
        order = np.argsort(-values, kind="stable")[: (values > threshold).sum()]
        for a, b in pairs.T[order].tolist():
            if a in topic and b in topic and topic[a] != topic[b]:
                continue
            gone, kept = (a, b) if sizes[a] < sizes[b] else (b, a)
            # The scores of a group that has grown are out of date.
            waits = gone in staying or (kept in staying and sizes[kept] < _DWARFS * sizes[gone])
            if not waits and not {a, b} & moved:
                target[gone] = kept
                moved.add(gone)
                staying.add(kept)
                if gone in topic:
                    topic[kept] = topic[gone]
            staying.add(gone)  # for its likeliest partner
        if not moved:
            break
        labels = target[labels]
    return labels
