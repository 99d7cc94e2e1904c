"""TF-IDF vectors of documents, and each document's nearest neighbours."""

from collections import Counter

import networkx as nx
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
from sklearn.preprocessing import normalize

from hgcn.topics.background import Background, terms

_LEAD_WORDS = 80
_NEIGHBOURS = 5
_ROWS_AT_ONCE = 256
_SAME_DAY_GAIN = 1.1
_HALVING_DAYS = 60


def vectorise(texts: list[str], background: Background, *, weight: int) -> csr_matrix:
    """Unit rows. The background counts as `weight` more documents, if it holds that many."""
    # News says what it is about at the start, so the lead counts as much as the whole.
    leads = [" ".join(text.split()[:_LEAD_WORDS]) for text in texts]
    weight = min(weight, background.documents)
    return normalize(hstack([_tfidf(part, background, weight) for part in (texts, leads)], "csr"))


def _tfidf(texts: list[str], background: Background, weight: int) -> csr_matrix:
    columns = DictVectorizer()
    # The empty term gives a column to texts that have no word.
    bags = (
        Counter(t for t in terms(text) if t not in ENGLISH_STOP_WORDS) or {"": 1} for text in texts
    )
    counts = columns.fit_transform(bags)
    counts.data = 1 + np.log(counts.data)
    known = np.array([background.counts.get(term, 0) for term in columns.feature_names_])
    holders = np.bincount(counts.indices) + weight * known / max(background.documents, 1)
    return normalize(counts.multiply(np.log((len(texts) + weight + 1) / (holders + 1)) + 1).tocsr())


def neighbour_graph(vectors: csr_matrix, days: NDArray[np.float64], floor: float) -> nx.Graph:
    """Edges whose cosine passes `floor`. `days` is each document's date as a number, or NaN."""
    graph, columns = nx.empty_graph(vectors.shape[0]), vectors.T.tocsr()
    for start in range(0, vectors.shape[0], _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        closeness = _SAME_DAY_GAIN / (1 + abs(days[rows, None] - days) / _HALVING_DAYS)
        similarities = (vectors[rows] @ columns).toarray() * np.nan_to_num(closeness, nan=1)
        for document, row in enumerate(similarities, start):
            row[document] = 0
            [near] = np.nonzero(row > floor)
            nearest = near[np.argsort(-row[near], kind="stable")[:_NEIGHBOURS]]
            graph.add_weighted_edges_from((document, n, row[n]) for n in nearest.tolist())
    return graph
