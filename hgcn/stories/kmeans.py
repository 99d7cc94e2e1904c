"""The paper's grouping, K-means over the full text, and the params of both methods."""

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

    bags = [tuple(sorted(filter(normal, terms(text)))) or ("",) for text in texts]
    distinct = sorted(set(bags))
    tried = [min(k, len(distinct))] if k else range(2, min(len(distinct), _MOST_TOPICS + 1))
    if not (distinct and tried):
        return [0] * len(texts)
    counts, _ = count_terms(distinct)
    vectors = unit_rows(tfidf(counts, idf(counts.getnnz(0), len(distinct)) + 1))
    found = [KMeans(n, n_init=_STARTS, random_state=0).fit_predict(vectors) for n in tried]

    def silhouette(labels: np.ndarray) -> float:
        if len(found) == 1 or len(set(labels)) == 1:
            return -1
        return silhouette_score(vectors, labels, sample_size=_SILHOUETTE_SAMPLE, random_state=0)

    label_of = dict(zip(distinct, max(found, key=silhouette).tolist(), strict=True))
    return [label_of[bag] for bag in bags]
