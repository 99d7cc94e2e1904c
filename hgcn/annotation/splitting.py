"""Words and sentences, for a text that comes without its own."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from spacy.lang.en.stop_words import STOP_WORDS
from spacy.tokens import Doc

from hgcn.corpus.document import Span

Tokenizer = Callable[[str], Doc]
_ENDS = frozenset({".", "!", "?", "...", "…"})
_CLOSERS = frozenset("\"')]")
# Those that spaCy's tokeniser does not know.
_ABBREVIATIONS = frozenset(
    "Sgt Lt Col Capt Cmdr Maj Cpl Pvt Det Insp Supt Pres Sr Fr Hon Amb Atty Ave Blvd Rd Ft No Dept "
    "Univ Tex Wis Wyo Md Vt Gens Sens Reps Drs".split()
)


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
