"""K-means over documents' full text, with K found from their neighbourhood graph."""

import networkx as nx
import numpy as np
from scipy.sparse import csr_matrix, hstack
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import kneighbors_graph
from sklearn.preprocessing import normalize

_LEAD_WORDS = 80
_NEIGHBOURS = 5
_DOCUMENTS_AT_RESOLUTION_ONE = 64


def group_texts(texts: list[str], *, k: int | None, min_similarity: float) -> list[int]:
    """A topic number for each text. The order of the texts has no effect, and copies count once."""
    distinct = sorted(set(texts))
    if len(distinct) < 2:
        return [0] * len(texts)
    vectors = _vectorise(distinct)
    groups = _communities(_neighbour_graph(vectors, min_similarity), at_least=k or 1)[:k]
    centres = np.vstack([np.asarray(vectors[sorted(group)].mean(0)) for group in groups])
    labels = KMeans(len(centres), init=centres, n_init=1).fit_predict(vectors)
    topic_of = dict(zip(distinct, labels.tolist(), strict=True))
    return [topic_of[text] for text in texts]


def _vectorise(texts: list[str]) -> csr_matrix:
    """News says what it is about at the start, so the lead counts as much as the whole."""
    leads = [" ".join(text.split()[:_LEAD_WORDS]) for text in texts]
    tfidf = TfidfVectorizer(sublinear_tf=True, stop_words="english")
    return normalize(hstack([tfidf.fit_transform(texts), tfidf.fit_transform(leads)], "csr"))


def _neighbour_graph(vectors: csr_matrix, min_similarity: float) -> nx.Graph:
    count = vectors.shape[0]
    nearest = kneighbors_graph(
        vectors, min(_NEIGHBOURS, count - 1), mode="distance", metric="cosine"
    ).tocoo()
    graph = nx.empty_graph(count)
    graph.add_weighted_edges_from(
        edge
        for edge in zip(nearest.row.tolist(), nearest.col.tolist(), 1 - nearest.data, strict=True)
        if edge[2] > min_similarity
    )
    return graph


def _communities(graph: nx.Graph, *, at_least: int) -> list[set[int]]:
    """Louvain communities, largest first."""
    # At a fixed resolution, communities would grow with the collection. Stories do not.
    resolution = len(graph) / _DOCUMENTS_AT_RESOLUTION_ONE
    while True:
        groups = nx.community.louvain_communities(graph, resolution=resolution, seed=0)
        if len(groups) >= min(at_least, len(graph)):
            return sorted(groups, key=len, reverse=True)
        resolution *= 1.25
