from itertools import combinations

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from hgcn.model.agglomerative import Dendrogram


def groups(labels):
    return sorted([i for i, own in enumerate(labels) if own == label] for label in set(labels))


def naive(scores, initial, threshold):
    clusters = groups(initial)
    while len(clusters) > 1:
        best, a, b = max((scores[np.ix_(a, b)].mean(), a, b) for a, b in combinations(clusters, 2))
        if best < threshold:
            break
        clusters = [c for c in clusters if c not in (a, b)] + [sorted(a + b)]
    return sorted(clusters)


@given(st.lists(st.integers(0, 11), max_size=14), st.floats(0.01, 0.99), st.integers(0, 2**32))
def test_it_matches_the_naive_version(initial, threshold, seed):
    noise = np.random.default_rng(seed).random((len(initial),) * 2)
    scores = (noise + noise.T) / 2
    labels = Dendrogram(scores, np.array(initial, dtype=int)).cut(threshold).tolist()
    assert groups(labels) == naive(scores, initial, threshold)
    assert list(dict.fromkeys(labels)) == list(range(len(set(labels))))


def test_the_average_is_over_mention_pairs_not_over_clusters():
    # 0, 1 and 2 start together, and 3 joins them. Then 4 scores (0.1 × 3 + 0.9) / 4 = 0.3.
    scores = np.zeros((5, 5))
    scores[3, :3], scores[4, :3], scores[4, 3] = 0.95, 0.1, 0.9
    dendrogram = Dendrogram(scores + scores.T, np.array([0, 0, 0, 1, 2]))
    assert dendrogram.cut(0.31).tolist() == [0, 0, 0, 0, 1]
    assert dendrogram.cut(0.29).tolist() == [0, 0, 0, 0, 0]
