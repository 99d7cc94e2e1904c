"""From character offsets to sentences and words."""

import sys
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from hgcn.annotation.plain import plain, plain_word
from hgcn.annotation.records import Mark
from hgcn.annotation.splitting import Tokenizer, sentence_starts, split_words
from hgcn.corpus.document import Document, Span
from hgcn.errors import InputError

_LONGEST_SENTENCE = 300  # words; a longer one is a list or a text with no punctuation


@dataclass(frozen=True)
class Segments:
    sentences: list[list[str]]
    offsets: list[list[Span]]  # of each of those words
    marks: list[Mark]  # one for each of the document's mentions
    complete: list[int]  # the sentences inside the `annotated` stretches

    @property
    def words(self) -> int:
        return sum(map(len, self.sentences))

    @property
    def wanted(self) -> list[int]:
        """The sentences to parse and encode."""
        return sorted({*self.complete, *(mark.sentence for mark in self.marks)})

    @classmethod
    def of(cls, document: Document, tokenizer: Tokenizer) -> "Segments":
        """A mention that crosses the document's own sentences is placed in the first of them."""
        tokens, words, firsts = _split(document, tokenizer)
        # A collection repeats its words and spans, which would otherwise be most of its memory.
        tokens, words = list(map(_shared, tokens)), list(map(sys.intern, words))
        starts, ends = [start for start, _ in tokens], [end for _, end in tokens]
        bounds = sorted({0, len(tokens), *firsts})
        breaks = [n for a, b in pairwise(bounds) for n in range(a, b, _LONGEST_SENTENCE)]
        breaks.append(len(tokens))

        def covered(spans: list[Span]) -> list[int]:
            ranges = (range(bisect_right(ends, a), bisect_left(starts, b)) for a, b in spans)
            return sorted({token for tokens in ranges for token in tokens})

        marks = []
        for mention in document.mentions:
            if not (inside := covered(mention.spans)):
                cause = f"the mention at {mention.start} covers no word"
                raise InputError(f"document {document.id}", cause)
            sentence = bisect_right(breaks, inside[0]) - 1
            first, stop = breaks[sentence : sentence + 2]
            marks.append(Mark(mention.kind, sentence, [t - first for t in inside if t < stop]))
        stretches = [(0, len(document.text))] if document.annotated is None else document.annotated
        annotated, ranges = set(covered(stretches)), [range(*ends) for ends in pairwise(breaks)]
        return cls(
            sentences=[words[r.start : r.stop] for r in ranges],
            offsets=[tokens[r.start : r.stop] for r in ranges],
            marks=marks,
            complete=[number for number, r in enumerate(ranges) if annotated.issuperset(r)],
        )


@lru_cache(maxsize=200_000)
def _shared(span: Span) -> Span:
    return span


def _split(document: Document, tokenizer: Tokenizer) -> tuple[list[Span], list[str], list[int]]:
    """Each word's span and spelling, and the first word of each sentence."""
    marked = [span for mention in document.mentions for span in mention.spans]
    text = plain(document.text)
    if blanked := [(start, end) for start, end in marked if text[start:end].isspace()]:
        characters = list(text)  # the user has marked an emoji or the like, so it is a word
        for start, end in blanked:
            characters[start:end] = (" " if c.isspace() else c for c in document.text[start:end])
        text = "".join(characters)
    if document.tokens is None:
        tokens = split_words(text, tokenizer, marked + (document.sentences or []))
        words = [plain_word(text[start:end]) for start, end in tokens]
    else:
        tokens = sorted(document.tokens)
        words = [document.text[start:end] for start, end in tokens]
    if document.sentences is None:
        return tokens, words, sentence_starts(text, tokens, marked)
    return tokens, words, [bisect_left(tokens, (start,)) for start, _ in document.sentences]
