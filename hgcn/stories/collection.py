"""The documents that are resolved together, and the story that each tells."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple

import numpy as np

from hgcn.corpora.splits import marks_incidents
from hgcn.records.annotation import Segments
from hgcn.records.document import Document
from hgcn.stories.copies import find_originals
from hgcn.stories.features import ReportPairs
from hgcn.stories.kmeans import TopicsParams, k_means
from hgcn.stories.model import StoryModel
from hgcn.stories.neighbours import Indices, Values
from hgcn.stories.reports import Report, read_reports

SameIncident = Callable[[Indices], Values]  # from (2, pairs) of documents to their probabilities


@dataclass(frozen=True)
class Collection:
    documents: list[Document]
    segments: list[Segments]  # in which boilerplate is not `complete`, so nothing is detected in it
    reports: list[Report]
    originals: list[int]  # for each document, the one that it is a copy of, or else itself

    @classmethod
    def of(cls, documents: list[Document], segments: list[Segments]) -> "Collection":
        reports, unread = read_reports(documents, segments)
        topics = [document.topic or None for document in documents]
        segments = [
            replace(own, complete=[n for n in own.complete if n not in skipped]) if skipped else own
            for own, skipped in zip(segments, unread, strict=True)
        ]
        return cls(documents, segments, reports, find_originals(segments, reports, topics))


class Stories(NamedTuple):
    names: list[str]  # for each document
    same_incident: SameIncident | None = None


class Comparison:
    """The story model on a collection's originals. It does no work until it is asked."""

    def __init__(self, collection: Collection, model: StoryModel) -> None:
        reports, segments = collection.reports, collection.segments
        topics = [document.topic or "" for document in collection.documents]
        # Ties are broken by position, so that follows content.
        order = sorted(
            set(collection.originals), key=lambda n: (reports[n], segments[n].sentences, topics[n])
        )
        row_of = {document: row for row, document in enumerate(order)}
        self._rows = np.array([row_of[original] for original in collection.originals], int)
        self._reports, self._topics = [reports[n] for n in order], [topics[n] for n in order]
        self._model = model

    @cached_property
    def _pairs(self) -> ReportPairs:
        return ReportPairs(self._reports, self._model.vocabulary)

    def same_incident(self, documents: Indices) -> Values:
        rows = self._rows[documents]
        values, differ = np.ones(rows.shape[1]), rows[0] != rows[1]
        if differ.any():
            values[differ] = self._model.same_incident(self._pairs, rows[:, differ])
        return values

    def labels(self, threshold: float, *, join_topics: bool) -> list[str | int]:
        """For each document, the given topic that it has or joins, or else a number."""
        [free] = np.nonzero([not topic for topic in self._topics])
        labels: Indices = np.arange(len(self._topics))
        if len(free) > (not join_topics):
            are_all = join_topics or len(free) == len(labels)
            pairs = self._pairs.neighbours if are_all else self._pairs.neighbours_among(free)
            labels = self._model.cluster(self._pairs, pairs, self._topics, threshold)
        named = {n: topic for n, topic in zip(labels.tolist(), self._topics, strict=True) if topic}
        return [named.get(label, label) for label in labels[self._rows].tolist()]


def find_stories(
    collection: Collection,
    params: TopicsParams,
    model: StoryModel,
    *,
    k: int | None = None,
    join_topics: bool = False,
) -> Stories:
    """A given topic stays. The other documents are grouped, and a copy follows its original.

    With `join_topics`, they may also join a given topic. K-means never does.
    """
    if params.method == "kmeans" or k:
        return Stories(_named(_by_k_means(collection, k), collection.documents))
    comparison = Comparison(collection, model)
    labels = comparison.labels(params.threshold, join_topics=join_topics)
    return Stories(_named(labels, collection.documents), comparison.same_incident)


def known_stories(
    names: list[str], collection: Collection, params: TopicsParams, model: StoryModel
) -> Stories:
    """What `find_stories` gives, where the names are at hand."""
    is_compared = params.method == "model"
    return Stories(names, Comparison(collection, model).same_incident if is_compared else None)


def _by_k_means(collection: Collection, k: int | None) -> list[Hashable]:
    documents, segments = collection.documents, collection.segments
    originals = sorted(set(collection.originals))
    free = [n for n in originals if not documents[n].topic and segments[n].sentences]
    texts = [" ".join(word for words in segments[n].sentences for word in words) for n in free]
    found = dict(zip(free, k_means(texts, k), strict=True))
    return [documents[n].topic or found.get(n, ("alone", n)) for n in collection.originals]


def _named(labels: Iterable[Hashable], documents: list[Document]) -> list[str]:
    taken = {document.topic for document in documents}
    unused = (name for number in count(1) if (name := f"story-{number}") not in taken)
    names: dict[Hashable, str] = defaultdict(lambda: next(unused))
    return [label if isinstance(label, str) else names[label] for label in labels]


def held_out_collection(documents: list[Document], segments: list[Segments]) -> Collection:
    """As a user would bring them, with no gold story. A corpus that marks none keeps its topics."""
    hidden = [d.model_copy(update={"topic": None}) if marks_incidents(d) else d for d in documents]
    return Collection.of(hidden, segments)
