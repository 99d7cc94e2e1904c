"""Dividing a collection into chunks: the passages that are encoded and clustered together."""

import hashlib
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from hgcn.records.annotation import Segments
from hgcn.runtime.batching import CHUNK_WORDS, even_parts
from hgcn.stories.collection import Collection
from hgcn.stories.copies import DuplicateSentences, find_duplicate_sentences

_PASSAGE_WORDS = 3000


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

    @property
    def words(self) -> int:
        return sum(passage.words for passage in self.passages)


class Plan(NamedTuple):
    chunks: list[Chunk]
    duplicates: list[DuplicateSentences]  # for each document; they are in no chunk

    @classmethod
    def of(cls, collection: Collection, stories: list[str]) -> "Plan":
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
        return cls(chunks, duplicates)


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
