"""From character offsets to sentences and words."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from hgcn.corpus.document import Document
from hgcn.errors import InputError


@dataclass(frozen=True)
class Segments:
    sentences: list[list[str]]
    places: list[tuple[int, list[int]]]  # each mention's sentence, and its words there

    @property
    def with_mentions(self) -> list[int]:
        return sorted({sentence for sentence, _ in self.places})

    @classmethod
    def of(cls, document: Document) -> "Segments":
        """A mention that crosses sentences is placed in the first of them."""
        source = f"document {document.id}"
        if document.tokens is None or document.sentences is None:
            raise InputError(source, "needs `tokens` and `sentences`")
        tokens = sorted(document.tokens)
        starts, ends = [start for start, _ in tokens], [end for _, end in tokens]
        breaks = sorted({0, len(tokens), *(bisect_left(starts, s) for s, _ in document.sentences)})
        words = [document.text[start:end] for start, end in tokens]
        places = []
        for mention in document.mentions:
            covered = [
                token
                for start, end in mention.spans
                for token in range(bisect_right(ends, start), bisect_left(starts, end))
            ]
            if not covered:
                raise InputError(source, f"the mention at {mention.start} covers no token")
            sentence = bisect_right(breaks, covered[0]) - 1
            first, stop = breaks[sentence : sentence + 2]
            places.append((sentence, [token - first for token in covered if first <= token < stop]))
        return cls([words[a:b] for a, b in zip(breaks, breaks[1:], strict=False)], places)
