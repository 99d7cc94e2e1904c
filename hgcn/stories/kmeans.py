"""The paper's grouping, K-means over the full text, and the params of both methods."""

from math import isqrt
from typing import Literal

import numpy as np
from pydantic import Field, PositiveInt

from hgcn.runtime.params import Params
from hgcn.stories.neighbours import unit_rows
from hgcn.stories.tfidf import count_terms, idf, terms, tfidf
from hgcn.stories.words import normal

_MOST_TOPICS = 50  # that are tried when K is not given
_SILHOUETTE_SAMPLE = 2000
_STARTS = 10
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
    from sklearn.cluster import KMeans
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
    found = [KMeans(n, n_init=_STARTS, random_state=0).fit_predict(vectors) for n in tried]

    def silhouette(labels: np.ndarray) -> float:
        if len(found) == 1 or len(set(labels)) == 1:
            return -1
        return silhouette_score(vectors, labels, sample_size=_SILHOUETTE_SAMPLE, random_state=0)

    label_of = dict(zip(distinct, max(found, key=silhouette).tolist(), strict=True))
    return [label_of[bag] for bag in bags]


def _n_grams(words: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [words[start : start + n] for n in (1, 2, 3) for start in range(len(words) - n + 1)]
