"""Dividing a collection into chunks: the passages that are encoded and clustered together."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hgcn.records.annotation import Segments
from hgcn.runtime.batching import CHUNK_WORDS, even_parts
from hgcn.runtime.streams import batches
from hgcn.stories.collection import Collection
from hgcn.stories.copies import DuplicateSentences, find_duplicate_sentences
from hgcn.stories.neighbours import Indices, Values

_PASSAGE_WORDS = 3000
_COMPARED_PAIRS = 100_000  # at once, as a call has a fixed cost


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


class Outline(NamedTuple):
    """A passage without its text."""

    document: int
    first_sentence: int
    name: str
    words: int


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
    """The chunks of a corpus in memory, as a new store would divide it."""

    chunks: list[Chunk]
    duplicates: list[DuplicateSentences]  # for each document; they are in no chunk

    @classmethod
    def of(cls, collection: Collection, stories: list[str]) -> Plan:
        duplicates = find_duplicate_sentences(collection.segments, collection.originals)
        told: dict[str, list[Passage]] = defaultdict(list)
        for number, segments in enumerate(collection.segments):
            told[stories[number]] += passages_of(number, segments, without=duplicates[number])
        chunks = []
        for story, members in told.items():
            groups = divide(members)
            chunks += [Chunk(story, group, len(groups) == 1) for group in groups]
        return cls(chunks, duplicates)


def divide[Named: (Passage, Outline)](passages: Iterable[Named]) -> list[list[Named]]:
    """Order follows content, so that neither ids nor the order of the inputs can matter."""
    ordered = sorted(passages, key=lambda passage: passage.name)
    return even_parts(ordered, [passage.words for passage in ordered], limit=CHUNK_WORDS)


def compared(
    chunks: Sequence[Indices], same_incident: Callable[[Indices], Values]
) -> Iterator[NDArray[np.float32]]:
    """Each chunk's `same_incident`, from its passages' documents.

    A chunk's size is bounded, so all its pairs cost a bounded amount.
    """
    for some in batches(chunks, lambda own: len(own) ** 2, limit=_COMPARED_PAIRS):
        cells = [np.triu_indices(len(own), 1) for own in some]
        pairs = [own[np.stack(cell)] for own, cell in zip(some, cells, strict=True)]
        ends = np.cumsum([own.shape[1] for own in pairs])
        values = np.split(same_incident(np.hstack(pairs)).round(2), ends[:-1])
        for own, cell, found in zip(some, cells, values, strict=True):
            matrix = np.ones((len(own),) * 2, np.float32)
            matrix[cell] = matrix.T[cell] = found
            yield matrix


def passages_of(document: int, whole: Segments, *, without: Container[int]) -> Iterator[Passage]:
    """Those that hold something to read, once the sentences `without` are left aside."""
    if whole.given and not whole.mention_spans:
        return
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
