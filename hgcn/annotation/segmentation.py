"""From a text and its character offsets to sentences and words."""

import sys
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise

from spacy.lang.en.stop_words import STOP_WORDS
from spacy.tokens import Doc

from hgcn.annotation.markup import without_markup
from hgcn.annotation.normalisation import plain, plain_word
from hgcn.records.annotation import Segments, TokenSpan
from hgcn.records.document import Document, Span

_LONGEST_SENTENCE = 300  # words; a longer one is a list or a text with no punctuation
Tokenizer = Callable[[str], Doc]
_ENDS = frozenset({".", "!", "?", "...", "…"})
_CLOSERS = frozenset("\"')]")
# Those that spaCy's tokeniser does not know.
_ABBREVIATIONS = frozenset(
    "Sgt Lt Col Capt Cmdr Maj Cpl Pvt Det Insp Supt Pres Sr Fr Hon Amb Atty Ave Blvd Rd Ft No Dept "
    "Univ Tex Wis Wyo Md Vt Gens Sens Reps Drs".split()
)


def segment(document: Document, tokenizer: Tokenizer) -> Segments:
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

    mention_spans = []
    for mention in document.mentions:
        inside = covered(mention.spans)
        sentence = bisect_right(breaks, inside[0]) - 1
        first, stop = breaks[sentence : sentence + 2]
        mention_spans.append(
            TokenSpan(mention.kind, sentence, [t - first for t in inside if t < stop])
        )
    stretches = [(0, len(document.text))] if document.annotated is None else document.annotated
    annotated, ranges = set(covered(stretches)), [range(*ends) for ends in pairwise(breaks)]
    return Segments(
        sentences=[words[r.start : r.stop] for r in ranges],
        offsets=[tokens[r.start : r.stop] for r in ranges],
        mention_spans=mention_spans,
        complete=[number for number, r in enumerate(ranges) if annotated.issuperset(r)],
        given="mentions" in document.model_fields_set,
    )


@lru_cache(maxsize=200_000)
def _shared(span: Span) -> Span:
    return span


def _split(document: Document, tokenizer: Tokenizer) -> tuple[list[Span], list[str], list[int]]:
    """Each word's span and spelling, and the first word of each sentence."""
    marked = [span for mention in document.mentions for span in mention.spans]
    own = document.sentences or []
    if document.tokens is None:
        shown, offsets = without_markup(document.text, marked + own)
    else:
        shown, offsets = document.text, range(len(document.text) + 1)
    marked, own = (
        [(bisect_left(offsets, start), bisect_left(offsets, end)) for start, end in spans]
        for spans in (marked, own)
    )
    text = plain(shown)
    if blanked := [(start, end) for start, end in marked if text[start:end].isspace()]:
        characters = list(text)  # the user has marked an emoji or the like, so it is a word
        for start, end in blanked:
            characters[start:end] = (" " if c.isspace() else c for c in shown[start:end])
        text = "".join(characters)
    if document.tokens is None:
        tokens = split_words(text, tokenizer, marked + own)
        words = [plain_word(text[start:end]) for start, end in tokens]
    else:
        tokens = sorted(document.tokens)
        words = [document.text[start:end] for start, end in tokens]
    if document.sentences is None:
        firsts = sentence_starts(text, tokens, marked)
    else:
        firsts = [bisect_left(tokens, (start,)) for start, _ in own]
    return [(offsets[start], offsets[end]) for start, end in tokens], words, firsts


def split_words(text: str, tokenizer: Tokenizer, marked: Iterable[Span]) -> list[Span]:
    """`text` is plain. No word crosses the edge of a `marked` span."""
    cuts = {edge for span in marked for edge in span}
    words: list[Span] = []
    for token in tokenizer(text.replace("\n", " ")):
        if token.is_space:
            continue
        start, end = token.idx, token.idx + len(token)
        if token.text == "." and start not in cuts and words and words[-1][1] == start:
            before = words[-1][0]
            if text[before:start] in _ABBREVIATIONS:
                start = words.pop()[0]
        inner = {cut for cut in range(start + 1, end) if cut in cuts}
        if text[end - 1] == "-" and end - start > 1 and text[end - 2].isalnum():
            inner.add(end - 1)  # a line was broken after the hyphen
        words += pairwise([start, *sorted(inner), end])
    return words


def sentence_starts(text: str, words: list[Span], marked: Iterable[Span]) -> list[int]:
    """The first word of each sentence. `text` is plain, and no `marked` span is divided."""
    inside = {offset for start, end in marked for offset in range(start + 1, end)}
    is_cased = not text.islower()
    starts, last = [0], ""
    for number, (start, end) in enumerate(words):
        word, gap = text[start:end], text[words[number - 1][1] : start] if number else ""
        # A quotation mark that opens touches the word after it.
        closes = word in _CLOSERS and not (gap and text[end : end + 1].strip())
        begins = bool(gap) and not closes and word not in _ENDS and word[0] not in ",;:"
        after_stop = last in _ENDS and not (is_cased and word[0].islower())
        after_initials = last.count(".") > 1 and word.istitle() and word.lower() in STOP_WORDS
        if start not in inside and ("\n" in gap or (begins and (after_stop or after_initials))):
            starts.append(number)
        if not closes:
            last = word
    return starts
