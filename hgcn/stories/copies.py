"""Syndicated copies: one article as several outlets print it, trimmed or under another headline."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from hgcn.records.annotation import Segments

DuplicateSentences = dict[
    int, tuple[int, int]
]  # a sentence → the document and the sentence that it repeats
_ENDING = 8  # words; outlets add datelines and credits at a sentence's start
_SHARED = 0.7
_OPENING = 3  # sentences


def find_originals(documents: list[Segments], topics: Sequence[str | None]) -> list[int]:
    """For each document, the longest of its copies, which may be itself."""
    originals = list(range(len(documents)))
    owner: dict[Hashable, int] = {}
    for index in _longest_first(documents):
        sentences = documents[index].sentences
        keys = [(topics[index], *sentence[-_ENDING:]) for sentence in sentences]
        shared: Counter[int] = Counter()
        for key, sentence in zip(keys, sentences, strict=True):
            if key in owner:
                shared[owner[key]] += len(sentence)
        for other, words in shared.most_common(1):
            # Two briefs may share a long footer, but not their lead.
            lead = max(range(len(keys))[:_OPENING], key=lambda number: len(sentences[number]))
            same = sentences == documents[other].sentences
            if same or (
                words >= _SHARED * documents[index].words and owner.get(keys[lead]) == other
            ):
                originals[index] = other
        if originals[index] == index:
            for key in keys:
                owner.setdefault(key, index)
    return originals


def find_duplicate_sentences(
    documents: list[Segments], originals: list[int]
) -> list[DuplicateSentences]:
    """The sentences that need no reading, as another copy has the same words and mentions."""
    duplicates: list[DuplicateSentences] = [{} for _ in documents]
    first_seen: dict[Hashable, tuple[int, int]] = {}
    family_sizes = Counter(originals)
    for index in _longest_first(documents):
        if family_sizes[originals[index]] == 1:
            continue
        segments, mention_spans = documents[index], defaultdict(list)
        for kind, sentence, words in segments.mention_spans:
            mention_spans[sentence].append((kind, *words))
        complete = set(segments.complete)
        keys = {
            n: (
                originals[index],
                tuple(segments.sentences[n]),
                tuple(mention_spans[n]),
                n in complete,
            )
            for n in segments.wanted
        }
        duplicates[index] = {
            number: first_seen[key] for number, key in keys.items() if key in first_seen
        }
        for number, key in keys.items():
            first_seen.setdefault(key, (index, number))
    return duplicates


def _longest_first(documents: list[Segments]) -> list[int]:
    return sorted(
        range(len(documents)), key=lambda n: (-documents[n].words, documents[n].sentences)
    )
