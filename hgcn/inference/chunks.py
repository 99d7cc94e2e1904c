"""Dividing a collection into chunks: the passages that are encoded and clustered together."""

import hashlib
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hgcn.records.annotation import Segments
from hgcn.runtime.batching import CHUNK_WORDS, even_parts
from hgcn.stories.collection import Collection, SameIncident
from hgcn.stories.copies import DuplicateSentences, find_duplicate_sentences

_PASSAGE_WORDS = 3000
_COMPARED_WORDS = 100_000  # at once, as a call has a fixed cost


@dataclass(frozen=True)
class Passage:
    """A document, or a stretch of a long one."""

    document: int
    first_sentence: int
    name: str  # a digest of what the model reads, which sorts a document's passages together
    segments: Segments

    @property
    def words(self) -> int:
        return sum(len(self.segments.sentences[number]) for number in self.segments.wanted)


@dataclass(frozen=True)
class Chunk:
    story: str
    passages: list[Passage]
    is_whole: bool  # whether its story has no other chunk
    # (passages, passages): the story model's probability that two report one incident
    same_incident: NDArray[np.float32] | None = field(default=None, compare=False)

    @property
    def key(self) -> list[object]:
        """All of it that decides its result, for a checkpoint's name."""
        values = None if self.same_incident is None else self.same_incident.tolist()
        return [self.is_whole, [passage.name for passage in self.passages], values]

    @property
    def words(self) -> int:
        return sum(passage.words for passage in self.passages)


class Plan(NamedTuple):
    chunks: list[Chunk]
    duplicates: list[DuplicateSentences]  # for each document; they are in no chunk

    @classmethod
    def of(
        cls, collection: Collection, stories: list[str], same_incident: SameIncident | None = None
    ) -> "Plan":
        """Order follows content, so that neither names nor the order of the inputs can matter."""
        duplicates = find_duplicate_sentences(collection.segments, collection.originals)
        passages = [
            passage
            for number, segments in enumerate(collection.segments)
            if segments.mention_spans or not segments.given
            for passage in _passages(number, segments, without=duplicates[number])
        ]
        told = defaultdict(list)
        for passage in sorted(passages, key=lambda passage: passage.name):
            told[stories[passage.document]].append(passage)
        chunks = []
        # The largest come first, so that workers end together.
        for story, members in sorted(told.items(), key=lambda item: -sum(p.words for p in item[1])):
            groups = even_parts(members, [passage.words for passage in members], limit=CHUNK_WORDS)
            chunks += [Chunk(story, group, len(groups) == 1) for group in groups]
        if same_incident:
            words = [chunk.words for chunk in chunks]
            batches = even_parts(chunks, words, limit=_COMPARED_WORDS)
            chunks = [chunk for batch in batches for chunk in _compared(batch, same_incident)]
        return cls(chunks, duplicates)


def _compared(chunks: list[Chunk], same_incident: SameIncident) -> Iterator[Chunk]:
    """A chunk's size is bounded, so all its pairs cost a bounded amount."""
    cells = [np.triu_indices(len(chunk.passages), 1) for chunk in chunks]
    documents = [np.array([passage.document for passage in chunk.passages]) for chunk in chunks]
    pairs = [own[np.stack(cell)] for own, cell in zip(documents, cells, strict=True)]
    ends = np.cumsum([some.shape[1] for some in pairs])
    values = np.split(same_incident(np.hstack(pairs)).round(2), ends[:-1])
    for chunk, cell, some in zip(chunks, cells, values, strict=True):
        matrix = np.ones((len(chunk.passages),) * 2, np.float32)
        matrix[cell] = matrix.T[cell] = some
        yield replace(chunk, same_incident=matrix)


def _passages(document: int, whole: Segments, *, without: Container[int]) -> Iterator[Passage]:
    """Those that hold something to read, once the sentences `without` are left aside."""
    spans = defaultdict(list)
    for span in whole.mention_spans:
        spans[span.sentence].append(span)
    complete, wanted = set(whole.complete), [n for n in whole.wanted if n not in without]
    # The words come first, so that the order is the same with given and with detected mentions.
    seen = whole.sentences, (sorted(whole.mention_spans), whole.complete, wanted, whole.given)
    digest = "".join(hashlib.sha256(repr(part).encode()).hexdigest()[:16] for part in seen)
    lengths = [len(sentence) for sentence in whole.sentences]
    for part in even_parts(range(len(lengths)), lengths, limit=_PASSAGE_WORDS):
        first, kept = part[0], [number for number in part if number not in without]
        segments = Segments(
            sentences=whole.sentences[first : part[-1] + 1],
            offsets=whole.offsets[first : part[-1] + 1],
            mention_spans=[span._replace(sentence=n - first) for n in kept for span in spans[n]],
            complete=[number - first for number in kept if number in complete],
            given=whole.given,
        )
        if segments.wanted:
            yield Passage(document, first, f"{digest}-{first:07}", segments)
