"""K-means over documents' full text, with K found from their neighbourhood graph."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

import networkx as nx
import numpy as np
from numpy.typing import NDArray
from pydantic import Field, PositiveInt
from scipy.sparse import csr_matrix

from hgcn.runtime.params import Params
from hgcn.stories.neighbours import candidates, products, squared_lengths
from hgcn.stories.tfidf import DocumentFrequencies
from hgcn.stories.vectors import neighbour_graph, vectorise

_DOCUMENTS_AT_RESOLUTION_ONE = 64
_MOST_ROUNDS = 20
_CANDIDATES = 5
_VOTES = 3
_LOOSE = 0.55  # of the floor: the edges by which a lone document may still join a story
_ONE_STORY = 0.68  # groups this alike, against their likeness inside, are parts of one story


class TopicCounts(Params):
    dev: PositiveInt | None
    test: PositiveInt | None


class TopicsParams(Params):
    k: TopicCounts
    min_similarity: float = Field(ge=0, lt=1)
    background: int = Field(ge=0)
    dates: bool


def group_texts(
    texts: list[str],
    params: TopicsParams,
    frequencies: DocumentFrequencies,
    *,
    k: int | None = None,
    dates: Sequence[date | None] = (),
) -> list[int]:
    """A topic number for each text. The order of the texts has no effect, and copies count once."""
    distinct = sorted(set(texts))
    if len(distinct) < 2:
        return [0] * len(texts)
    dates = dates if params.dates else ()
    dated = sorted(
        ((d.toordinal(), t) for d, t in zip(dates, texts, strict=False) if d), reverse=True
    )
    first_day = {text: day for day, text in dated}
    days = np.array([first_day.get(text, np.nan) for text in distinct], float)
    vectors = vectorise(distinct, frequencies, weight=params.background)
    floor = params.min_similarity
    loose = neighbour_graph(vectors, days, _LOOSE * floor)
    graph = nx.empty_graph(len(distinct))
    graph.add_edges_from(edge for edge in loose.edges(data=True) if edge[2]["weight"] > floor)
    labels = _k_means(vectors, _communities(graph, at_least=k or 1)[:k])
    if k is None:
        labels = _join_parts(_adopt_strays(labels, loose), vectors, graph)
    topic_of = dict(zip(distinct, labels.tolist(), strict=True))
    return [topic_of[text] for text in texts]


def _communities(graph: nx.Graph, *, at_least: int) -> list[set[int]]:
    """Louvain communities, largest first."""
    # At a fixed resolution, communities would grow with the collection. Stories do not.
    resolution = max(len(graph) - nx.number_of_isolates(graph), 1) / _DOCUMENTS_AT_RESOLUTION_ONE
    while True:
        groups = nx.community.louvain_communities(graph, resolution=resolution, seed=0)
        if len(groups) >= min(at_least, len(graph)):
            return sorted(groups, key=len, reverse=True)
        resolution *= 1.25


def _k_means(vectors: csr_matrix, start: list[set[int]]) -> NDArray[np.int64]:
    """Lloyd's algorithm. scikit-learn's holds dense centres, too large for thousands of stories."""
    labels = np.full(vectors.shape[0], -1)
    for label, group in enumerate(start):
        labels[list(group)] = label
    for _ in range(_MOST_ROUNDS):
        nearest = _nearest(vectors, _centres(vectors, labels), labels)
        before, labels = labels, np.unique(nearest, return_inverse=True)[1]
        if np.array_equal(before, labels):
            break
    return labels


def _centres(vectors: csr_matrix, labels: NDArray[np.int64]) -> csr_matrix:
    [placed] = np.nonzero(labels >= 0)
    shape = labels.max() + 1, len(labels)
    shares = 1 / np.bincount(labels[placed])[labels[placed]]
    return (csr_matrix((shares, (labels[placed], placed)), shape) @ vectors).sorted_indices()


def _nearest(
    vectors: csr_matrix, centres: csr_matrix, labels: NDArray[np.int64]
) -> NDArray[np.int64]:
    """Of each document's own centre, and those that share most of its terms."""
    own = np.stack([np.arange(len(labels)), labels.clip(0)])
    rows, columns = np.hstack([own, np.stack(candidates(vectors, centres, _CANDIDATES))])
    lengths = squared_lengths(centres)
    order = np.lexsort((lengths[columns] - 2 * products(vectors, centres, rows, columns), rows))
    return columns[order][np.unique(rows[order], return_index=True)[1]]


def _adopt_strays(labels: NDArray[np.int64], loose: nx.Graph) -> NDArray[np.int64]:
    """One weak likeness may be chance, but not several to the documents of one story."""
    adopted = labels.copy()
    for stray in np.nonzero(np.bincount(labels)[labels] == 1)[0].tolist():
        for story, votes in Counter(labels[list(loose[stray])]).most_common(1):
            if votes >= _VOTES:
                adopted[stray] = story
    return np.unique(adopted, return_inverse=True)[1]


def _join_parts(
    labels: NDArray[np.int64], vectors: csr_matrix, graph: nx.Graph
) -> NDArray[np.int64]:
    """Communities hold a few dozen documents at most, so a larger story comes in parts."""
    centres, sizes = _centres(vectors, labels), np.bincount(labels)
    lengths = squared_lengths(centres)
    inside = np.where(sizes > 1, (sizes * lengths - 1) / np.maximum(sizes - 1, 1), 1).clip(0)
    parts = nx.empty_graph(len(sizes))
    pairs = np.unique(labels[np.array(graph.edges, int).reshape(-1, 2)], axis=0)
    a, b = pairs.T
    are_one = products(centres, centres, a, b) > _ONE_STORY * np.sqrt(inside[a] * inside[b])
    parts.add_edges_from(pairs[are_one].tolist())
    story_of = {part: min(story) for story in nx.connected_components(parts) for part in story}
    return np.array([story_of[label] for label in labels])
