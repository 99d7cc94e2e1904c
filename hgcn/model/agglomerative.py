"""Average-linkage clustering that starts from given clusters."""

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

Labels = NDArray[np.int64]


class Dendrogram:
    """Every greedy merge in order. Two clusters score the mean over their mention pairs."""

    def __init__(self, scores: NDArray[np.floating], initial: Labels) -> None:
        """`scores` is symmetric, and at most 1."""
        # Other distances are at least 1, so the initial clusters form before any other merge.
        distances = np.where(initial[:, None] == initial, 0, 2 - scores.astype(np.float64))
        self._size = len(initial)
        if self._size > 1:
            self._merges = linkage(squareform(distances, checks=False), "average")

    def cut(self, threshold: float) -> Labels:
        """The clusters once no merge scores `threshold`, numbered in order of appearance."""
        if self._size <= 1:
            return np.zeros(self._size, np.int64)
        labels = fcluster(self._merges, 2 - threshold, "distance")
        _, first, inverse = np.unique(labels, return_index=True, return_inverse=True)
        return first.argsort().argsort()[inverse]
