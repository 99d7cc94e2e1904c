"""Pronouns, by a choice of antecedent.

A pronoun says nothing of the other documents, so average linkage over them would only add noise.
"""

import numpy as np
from numpy.typing import NDArray

from hgcn.model.agglomerative import Dendrogram, Labels

_CAUTION = 1.5  # the best of many pairs scores higher than their mean does


class AntecedentClustering:
    """The other mentions are clustered. Each pronoun, in order, then joins its best antecedent."""

    def __init__(self, scores: NDArray[np.floating], pronouns: Labels, document_of: Labels) -> None:
        """`pronouns` are in reading order. A score below zero is a conflict."""
        self._scores, self._pronouns, self._document_of = scores, pronouns, document_of
        self._others = others = np.setdiff1d(np.arange(len(scores)), pronouns)
        self._dendrogram = Dendrogram(scores[np.ix_(others, others)], np.arange(len(others)))

    def cut(self, threshold: float) -> Labels:
        labels = np.full(len(self._scores), -1)
        labels[self._others] = self._dendrogram.cut(threshold)
        least = min(_CAUTION * threshold, (1 + threshold) / 2)
        for pronoun in self._pronouns:
            scores, at_home = self._scores[pronoun], self._document_of == self._document_of[pronoun]
            barred = np.zeros(len(labels) + 1, bool)  # by cluster; the last stands for none yet
            barred[labels[scores < 0]] = barred[-1] = True
            allowed = at_home & ~barred[labels]
            best = (scores * allowed).argmax()
            labels[pronoun] = (
                labels[best] if allowed[best] and scores[best] > least else labels.max() + 1
            )
        return labels
