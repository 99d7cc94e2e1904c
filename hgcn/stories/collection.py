"""The documents that are resolved together, and the story that each tells."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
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
from hgcn.stories.reports import Report, boilerplate_of, draft_of, report_of, without_unread


@dataclass(frozen=True)
class Reports:
    """All that stories are found from, with an item in each list for each document."""

    drafts: list[Report]
    reports: list[Report]
    topics: list[str | None]
    originals: list[int]  # the document that it is a copy of, or else itself


@dataclass(frozen=True)
class Collection(Reports):
    """A corpus in memory, as the stages read it."""

    documents: list[Document]
    segments: list[Segments]  # in which nothing is detected in boilerplate

    @classmethod
    def of(cls, documents: list[Document], segments: list[Segments]) -> Collection:
        drafts = list(map(draft_of, documents, segments, strict=True))
        boilerplate = boilerplate_of(drafts)
        reports = list(
            map(report_of, drafts, (found.ignored for found in boilerplate), strict=True)
        )
        segments = list(
            map(without_unread, segments, (found.unread for found in boilerplate), strict=True)
        )
        topics = [document.topic or None for document in documents]
        originals = find_originals(drafts, reports, topics)
        return cls(drafts, reports, topics, originals, documents, segments)


class Earlier(NamedTuple):
    """The story that an earlier run gave a document."""

    story: Hashable
    is_fenced: bool  # whether the user has told it apart from another


class Comparison:
    """The story model on some documents' originals. It does no work until it is asked."""

    def __init__(self, among: Reports, model: StoryModel) -> None:
        reports, topics = among.reports, [topic or "" for topic in among.topics]
        # Ties are broken by position, so that follows content.
        order = sorted(
            set(among.originals), key=lambda n: (reports[n], among.drafts[n].sentences, topics[n])
        )
        row_of = {document: row for row, document in enumerate(order)}
        self._rows = np.array([row_of[original] for original in among.originals], int)
        self._reports, self._topics = [reports[n] for n in order], [topics[n] for n in order]
        self._model = model

    @cached_property
    def _pairs(self) -> ReportPairs:
        return ReportPairs(self._reports, self._model.vocabulary)

    def same_incident(self, documents: Indices) -> Values:
        """The probability of each of (2, pairs) of documents."""
        rows = self._rows[documents]
        values, differ = np.ones(rows.shape[1]), rows[0] != rows[1]
        if differ.any():
            values[differ] = self._model.same_incident(self._pairs, rows[:, differ])
        return values

    def labels(
        self, threshold: float, *, join_topics: bool, earlier: Mapping[int, Earlier] | None = None
    ) -> list[str | int]:
        """For each document, the given topic that it has or joins, or else a number.

        Documents that share an `earlier` story stay together.
        """
        [free] = np.nonzero([not topic for topic in self._topics])
        labels: Indices = np.arange(len(self._topics))
        fences: list[Hashable] = list(self._topics)
        firsts: dict[Hashable, int] = {}
        rows = {int(self._rows[document]): known for document, known in (earlier or {}).items()}
        for row, (story, is_fenced) in sorted(rows.items()):
            labels[row] = firsts.setdefault(story, row)
            fences[row] = fences[row] or (is_fenced and (story,))
        if len(free) > (not join_topics):
            are_all = join_topics or len(free) == len(labels)
            pairs = self._pairs.neighbours if are_all else self._pairs.neighbours_among(free)
            labels = self._model.cluster(self._pairs, pairs, fences, threshold, labels)
        named = {n: topic for n, topic in zip(labels.tolist(), self._topics, strict=True) if topic}
        return [named.get(label, label) for label in labels[self._rows].tolist()]


def story_labels(
    among: Reports,
    params: TopicsParams,
    model: StoryModel,
    *,
    k: int | None = None,
    join_topics: bool = False,
    earlier: Mapping[int, Earlier] | None = None,
) -> Sequence[Hashable]:
    """A given topic stays. The other documents are grouped, and a copy follows its original.

    With `join_topics`, they may also join a given topic. K-means never does.
    """
    if params.method == "kmeans" or k:
        return _by_k_means(among, k)
    return Comparison(among, model).labels(
        params.threshold, join_topics=join_topics, earlier=earlier
    )


def find_stories(
    collection: Reports,
    params: TopicsParams,
    model: StoryModel,
    *,
    k: int | None = None,
    join_topics: bool = False,
) -> list[str]:
    """The name of each document's story."""
    labels = story_labels(collection, params, model, k=k, join_topics=join_topics)
    taken = set(collection.topics)
    unused = (name for number in count(1) if (name := f"story-{number}") not in taken)
    names: dict[Hashable, str] = defaultdict(lambda: next(unused))
    return [label if isinstance(label, str) else names[label] for label in labels]


def _by_k_means(among: Reports, k: int | None) -> list[Hashable]:
    drafts, topics = among.drafts, among.topics
    free = [n for n in sorted(set(among.originals)) if not topics[n] and drafts[n].sentences]
    found = dict(zip(free, k_means([" ".join(drafts[n].sentences) for n in free], k), strict=True))
    return [topics[n] or found.get(n, ("alone", n)) for n in among.originals]


def held_out_collection(documents: list[Document], segments: list[Segments]) -> Collection:
    """As a user would bring them, with no gold story. A corpus that marks none keeps its topics."""
    hidden = [d.model_copy(update={"topic": None}) if marks_incidents(d) else d for d in documents]
    return Collection.of(hidden, segments)
