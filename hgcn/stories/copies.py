"""Syndicated copies: one article as several outlets print it, trimmed or under another headline."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import pairwise

from hgcn.records.annotation import Segments
from hgcn.stories.reports import Report
from hgcn.stories.words import MONTHS, normal, words_of

# A sentence → the document and the sentence that it repeats.
DuplicateSentences = dict[int, tuple[int, int]]
_SHARED = 0.7  # of a copy's words lie in its original's sentences
_EDITED = 0.75  # of two sentences' words are shared, if one is the other after an edit
_ONE_FRAME = 0.6  # likewise, of the words around the names, if both come from a template
_OPENING = 3  # sentences
_COMPARED = 100  # sentences that differ, of each document
_HOLDERS = 20  # of a sentence, that are remembered
_CANDIDATES = 3
_DAYS, _BRIEF_WORDS = 3, 150  # so short a report, so much later, is of something new
_CREDIT = re.compile(r"^(?:[A-Z]{3}[^a-z]*(?:, [\w. ]{2,20})?|[\w,. ]{0,40}\([\w. /]+\) ?)[-–—:]+ ")


def find_originals(
    drafts: list[Report], reports: list[Report], topics: Sequence[str | None]
) -> list[int]:
    """For each document, the longest of its copies, which may be itself."""
    originals = list(range(len(reports)))
    identical: dict[Hashable, int] = {}
    holders: dict[Hashable, list[int]] = defaultdict(list)
    for index in sorted(originals, key=lambda n: _rank(drafts[n], reports[n])):
        if not (sentences := _sentences(reports[index])):
            continue
        first = identical.setdefault((topics[index], reports[index]), index)
        shared: Counter[int] = Counter()
        for key, words in sentences.items():
            shared.update(dict.fromkeys(holders.get((topics[index], key), ()), len(words)))
        size = sum(map(len, sentences.values()))
        likely = (other for other, words in shared.most_common(_CANDIDATES) if 3 * words >= size)
        copied = (other for other in likely if _is_copy(reports[index], reports[other]))
        originals[index] = originals[first] if first != index else next(copied, index)
        if originals[index] == index:
            for key in sentences:
                if len(held := holders[topics[index], key]) < _HOLDERS:
                    held.append(index)
    return originals


def _rank(draft: Report, report: Report) -> tuple:
    length = sum(map(len, report.sentences))
    return -length, draft.sentences, report.title, report.day


def _sentences(report: Report) -> dict[str, list[str]]:
    """Each one's words by what it says, with no "PARIS (AP) -" before it."""
    split = (words_of(_CREDIT.sub("", sentence)) for sentence in report.sentences)
    return {" ".join(words).lower(): words for words in split if words}


def _is_copy(copy: Report, original: Report) -> bool:
    own, other = _sentences(copy), _sentences(original)
    lengths = {key: len(words) for key, words in own.items()}
    days = abs(copy.day - original.day) if copy.day and original.day else 0
    if days > _DAYS and sum(lengths.values()) < _BRIEF_WORDS:
        return False
    new, dropped = (
        [key for key in a if key not in b][:_COMPARED] for a, b in ((own, other), (other, own))
    )
    known = [set().union(*map(_said, sentences.values())) for sentences in (own, other)]
    kept = own.keys() & other.keys()
    before = [(set(key.split()), _frame(other[key]), _particulars(other[key])) for key in dropped]
    for key in new:
        words, frame, added = set(key.split()), _frame(own[key]), _particulars(own[key]) - known[1]
        for old_words, old_frame, particulars in before:
            is_one_frame = len(frame) > 2 and _jaccard(frame, old_frame) >= _ONE_FRAME
            if is_one_frame and added and particulars - known[0]:
                return False
            if _jaccard(words, old_words) >= _EDITED:
                kept.add(key)
    # Two briefs may share a long background, but not their lead.
    lead = max(list(own)[:_OPENING], key=len)
    return lead in kept and sum(lengths[key] for key in kept) >= _SHARED * sum(lengths.values())


def _particulars(words: list[str]) -> set[str]:
    """Names, places and dates."""
    return ({normal(word) for word in words if word[0].isupper()} - {""}) | _dates(words)


def _said(words: list[str]) -> set[str]:
    return set(map(normal, words)) | _dates(words)


def _dates(words: list[str]) -> set[str]:
    pairs = map(sorted, pairwise(word.lower() for word in words))
    return {f"{day} {month[:3]}" for day, month in pairs if day.isdigit() and month in MONTHS}


def _frame(words: list[str]) -> set[str]:
    return {word for word in words if word.islower()}


def _jaccard(first: set[str], second: set[str]) -> float:
    return len(first & second) / len(first | second)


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
