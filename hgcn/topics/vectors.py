"""TF-IDF vectors of documents, and the graph of each document's nearest neighbours."""

from array import array
from collections import Counter

import networkx as nx
import numpy as np
from scipy.sparse import csr_matrix, diags, hstack
from spacy.lang.en.stop_words import STOP_WORDS

from hgcn.topics.background import Background, terms
from hgcn.topics.neighbours import Indices, Values, candidates, largest, products

_LEAD_WORDS = 80
_NEIGHBOURS = 5
_CANDIDATES = 20
_SAME_DAY_GAIN = 1.1
_HALVING_DAYS = 60


def vectorise(texts: list[str], background: Background, *, weight: int) -> csr_matrix:
    """Unit rows. The background counts as `weight` more documents, if it holds that many."""
    # News says what it is about at the start, so the lead counts as much as the whole.
    leads = [" ".join(text.split()[:_LEAD_WORDS]) for text in texts]
    weight = min(weight, background.documents)
    return _unit(hstack([_tfidf(part, background, weight) for part in (texts, leads)], "csr"))


def _tfidf(texts: list[str], background: Background, weight: int) -> csr_matrix:
    column_of: dict[str, int] = {}
    counts, columns, ends = array("d"), array("q"), [0]
    for text in texts:
        # The empty term gives a column to texts that have no word.
        bag = Counter(term for term in terms(text) if term not in STOP_WORDS) or Counter([""])
        counts.extend(bag.values())
        columns.extend(column_of.setdefault(term, len(column_of)) for term in bag)
        ends.append(len(columns))
    known = np.array([background.counts.get(term, 0) for term in column_of])
    holders = np.bincount(columns) + weight * known / max(background.documents, 1)
    rarity = np.log((len(texts) + weight + 1) / (holders + 1)) + 1
    return _unit(csr_matrix(((1 + np.log(counts)) * rarity[columns], columns, ends)))


def _unit(rows: csr_matrix) -> csr_matrix:
    return (diags(rows.power(2).sum(1).A1 ** -0.5) @ rows).sorted_indices()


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
