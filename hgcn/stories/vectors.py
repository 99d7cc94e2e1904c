"""TF-IDF vectors of documents, and the graph of each document's nearest neighbours."""

import networkx as nx
import numpy as np
from scipy.sparse import csr_matrix, diags, hstack
from spacy.lang.en.stop_words import STOP_WORDS

from hgcn.stories.neighbours import Indices, Values, candidates, largest, products, squared_lengths
from hgcn.stories.tfidf import DocumentFrequencies, count_terms, idf, terms, tfidf

_LEAD_WORDS = 80
_NEIGHBOURS = 5
_CANDIDATES = 20
_SAME_DAY_GAIN = 1.1
_HALVING_DAYS = 60


def vectorise(texts: list[str], frequencies: DocumentFrequencies, *, weight: int) -> csr_matrix:
    """Unit rows. The training split counts as `weight` more documents, if it holds that many."""
    # News says what it is about at the start, so the lead counts as much as the whole.
    leads = [" ".join(text.split()[:_LEAD_WORDS]) for text in texts]
    weight = min(weight, frequencies.documents)
    return _unit(hstack([_weigh(part, frequencies, weight) for part in (texts, leads)], "csr"))


def _weigh(texts: list[str], frequencies: DocumentFrequencies, weight: int) -> csr_matrix:
    # The empty term gives a column to texts that have no word.
    bags = ([term for term in terms(text) if term not in STOP_WORDS] or [""] for text in texts)
    counts, vocabulary = count_terms(bags)
    df = counts.getnnz(0) + weight * frequencies.df(vocabulary) / max(frequencies.documents, 1)
    return _unit(tfidf(counts, idf(df, len(texts) + weight) + 1))


def _unit(rows: csr_matrix) -> csr_matrix:
    return (diags(squared_lengths(rows) ** -0.5) @ rows).sorted_indices()


def neighbour_graph(vectors: csr_matrix, days: Values, floor: float) -> nx.Graph:
    """Edges whose cosine passes `floor`. `days` is each document's date as a number, or NaN."""

    def closeness(rows: Indices, columns: Indices) -> Values:
        gain = _SAME_DAY_GAIN / (1 + abs(days[rows] - days[columns]) / _HALVING_DAYS)
        return np.nan_to_num(gain, nan=1) * (rows != columns)

    pairs, size = candidates(vectors, vectors, _CANDIDATES, closeness), len(days)
    cosines = products(vectors, vectors, *pairs) * closeness(*pairs)
    edges = largest(csr_matrix((cosines * (cosines > floor), pairs), (size, size)), _NEIGHBOURS)
    graph = nx.empty_graph(size)
    graph.add_weighted_edges_from((int(a), int(b), w) for (a, b), w in edges.todok().items())
    return graph
