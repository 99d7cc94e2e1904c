"""Passages: documents, or stretches of long ones, as the model takes them."""

import hashlib
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass

from hgcn.annotation.segments import Segments
from hgcn.model.topic import PART_WORDS
from hgcn.parts import even_parts

_PASSAGE_WORDS = 3000


@dataclass(frozen=True)
class Passage:
    document: int
    first_sentence: int
    name: str  # a digest of what the model reads, which sorts a document's passages together
    segments: Segments

    @property
    def words(self) -> int:
        return sum(len(self.segments.sentences[number]) for number in self.segments.wanted)


@dataclass(frozen=True)
class Part:
    """The passages that are clustered together."""

    story: str
    passages: list[Passage]
    is_whole: bool  # whether its story has no other part

    @property
    def words(self) -> int:
        return sum(passage.words for passage in self.passages)


def parts_of(passages: list[Passage], stories: list[str]) -> list[Part]:
    """Order follows content, so that neither names nor the order of the inputs can matter."""
    told = defaultdict(list)
    for passage in sorted(passages, key=lambda passage: passage.name):
        told[stories[passage.document]].append(passage)
    parts = []
    # The largest come first, so that workers end together.
    for story, members in sorted(told.items(), key=lambda item: -sum(p.words for p in item[1])):
        groups = even_parts(members, [passage.words for passage in members], limit=PART_WORDS)
        parts += [Part(story, group, len(groups) == 1) for group in groups]
    return parts


def passages_of(document: int, whole: Segments, *, without: Container[int]) -> Iterator[Passage]:
    """Those that hold something to read, once the sentences `without` are left aside."""
    marks = defaultdict(list)
    for mark in whole.marks:
        marks[mark.sentence].append(mark)
    complete, wanted = set(whole.complete), [n for n in whole.wanted if n not in without]
    seen = whole.sentences, sorted(whole.marks), whole.complete, wanted
    digest = hashlib.sha256(repr(seen).encode()).hexdigest()[:24]
    lengths = [len(sentence) for sentence in whole.sentences]
    for part in even_parts(range(len(lengths)), lengths, limit=_PASSAGE_WORDS):
        first, kept = part[0], [number for number in part if number not in without]
        segments = Segments(
            sentences=whole.sentences[first : part[-1] + 1],
            offsets=whole.offsets[first : part[-1] + 1],
            marks=[mark._replace(sentence=n - first) for n in kept for mark in marks[n]],
            complete=[number - first for number in kept if number in complete],
        )
        if segments.wanted:
            yield Passage(document, first, f"{digest}-{first:07}", segments)
