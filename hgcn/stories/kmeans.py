"""The paper's grouping, K-means over the full text, and the params of both methods."""

from math import isqrt
from typing import Literal

import numpy as np
from pydantic import Field, PositiveInt
from scipy.sparse import csr_matrix

from hgcn.runtime.params import Params
from hgcn.stories.neighbours import unit_rows
from hgcn.stories.tfidf import count_terms, idf, terms, tfidf
from hgcn.stories.words import normal

_MOST_TOPICS = 50  # that are tried when K is not given
_SAMPLE = 2000  # documents, for what compares every pair
_FEWEST_DOCUMENTS = 3  # that hold an n-gram, if it is to count in a large collection


class TopicCounts(Params):
    dev: PositiveInt | None
    test: PositiveInt | None


class TopicsParams(Params):
    method: Literal["model", "kmeans"]
    threshold: float = Field(gt=0, lt=1)
    k: TopicCounts


def k_means(texts: list[str], k: int | None) -> list[int]:
    """With no `k`, the one with the best silhouette. The order of the texts has no effect."""
    # scikit-learn takes a second to import, which the story model has no need of.
    from sklearn.metrics import silhouette_score

    bags = [tuple(filter(normal, terms(text))) or ("",) for text in texts]
    distinct = sorted(set(bags))
    # Beyond this, the silhouette rises again as pairs of near copies get topics of their own.
    most = min(2 * isqrt(len(distinct)), len(distinct) - 1, _MOST_TOPICS)
    tried = [min(k, len(distinct))] if k else range(2, most + 1)
    if not (distinct and tried):
        return [0] * len(texts)
    counts, _ = count_terms(map(_n_grams, distinct))
    held = counts.getnnz(0)
    counts = counts[:, held >= min(_FEWEST_DOCUMENTS, 1 + len(distinct) // 20, held.max())]
    vectors = unit_rows(tfidf(counts, idf(counts.getnnz(0), len(distinct)) + 1))
    found = _from_ward(vectors, list(tried))

    def silhouette(labels: np.ndarray) -> float:
        if len(found) == 1 or len(set(labels)) == 1:
            return -1
        return silhouette_score(vectors, labels, sample_size=_SAMPLE, random_state=0)

    label_of = dict(zip(distinct, max(found, key=silhouette).tolist(), strict=True))
    return [label_of[bag] for bag in bags]


def _from_ward(vectors: csr_matrix, tried: list[int]) -> list[np.ndarray]:
    """K-means for each K, from Ward's clusters, whose error is lower than 100 random starts'."""
    from scipy.cluster.hierarchy import cut_tree, ward
    from sklearn.cluster import KMeans
    from sklearn.metrics import euclidean_distances

    count = vectors.shape[0]
    if count == 1:
        return [np.zeros(1, int)]
    sample = vectors[np.random.default_rng(0).permutation(count)[: max(_SAMPLE, *tried)]]
    tree = ward(euclidean_distances(sample)[np.triu_indices(sample.shape[0], 1)])
    found = []
    for k in tried:
        labels = cut_tree(tree, k)[:, 0]
        centres = np.vstack([sample[labels == n].mean(0).A1 for n in range(k)])
        found.append(KMeans(k, init=centres).fit_predict(vectors))
    return found


def _n_grams(words: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [words[start : start + n] for n in (1, 2, 3) for start in range(len(words) - n + 1)]
