"""TF-IDF views of reports: their wording, names, numbers and weekdays, whole and in the lead."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from scipy.sparse import csr_matrix

from hgcn.stories.neighbours import largest, unit_rows
from hgcn.stories.reports import Report
from hgcn.stories.tfidf import tfidf
from hgcn.stories.words import MONTHS, WEEKDAYS, is_prose, normal, stem, words_of

_WORDS = 500  # of a report, that are read
_LEAD_WORDS = 70
_OPENING_WORDS = 45  # at most: the headline and the first sentence
_PHRASE_WORDS = 200
_KEY_TERMS = 64
_PRIOR_DOCUMENTS = 100  # what the training set counts for, beside the collection's own documents
_HIGHEST_RATE = 0.1  # or a story that fills the collection would make its own words worthless
_LOCATING = frozenset("in at near off outside".split())
_COMMON = 3  # incidents


class Vocabulary(BaseModel):
    """What the training set says of words, for collections too small to tell."""

    rates: dict[str, float]  # the share of documents that hold a stem
    lower_case: list[str]  # words that are no names, even if they open a sentence

    @classmethod
    def of(cls, incidents: Sequence[Sequence[Report]]) -> Vocabulary:
        """Each incident counts once, so that no story's own words pass for common ones."""
        rates: dict[str, float] = defaultdict(float)
        stems: Counter[str] = Counter()
        words: Counter[str] = Counter()
        for reports in incidents:
            bags = [{word for some in _sentences(report) for word in some} for report in reports]
            held = Counter(term for bag in bags for term in set(map(stem, bag)))
            for term, documents in held.items():
                rates[term] += documents / len(reports) / len(incidents)
            stems.update(held.keys())
            words.update({normal(word) for bag in bags for word in bag if word.islower()})
        return cls(
            rates={term: round(rates[term], 4) for term in sorted(stems) if stems[term] >= _COMMON},
            lower_case=sorted(words),
        )


class _Tokens(NamedTuple):
    """The content words of all reports, end to end."""

    report: NDArray[np.integer]
    position: NDArray[np.integer]
    spelling: NDArray[np.integer]
    case_tells: NDArray[np.bool_]  # False at a sentence's start and in a Title Case Headline
    is_located: NDArray[np.bool_]  # whether a word such as "in" or "near" comes just before
    spellings: list[str]


def views_of(reports: Sequence[Report], vocabulary: Vocabulary) -> dict[str, csr_matrix]:
    """(reports, terms) with unit rows. Views of stems share their columns, as do those of words."""
    return _views(reports, _tokenise(reports), vocabulary)


def key_terms(reports: Sequence[Report], vocabulary: Vocabulary) -> tuple[csr_matrix, list[str]]:
    """(reports, stems) with unit rows, by which later reports find these; and the stems."""
    views = _views(reports, tokens := _tokenise(reports), vocabulary)
    heaviest = unit_rows(largest(views["text"] + views["lead"], _KEY_TERMS))
    return heaviest, list(dict.fromkeys(map(stem, tokens.spellings)))


def _views(
    reports: Sequence[Report], tokens: _Tokens, vocabulary: Vocabulary
) -> dict[str, csr_matrix]:
    def holds(test: Callable[[str], bool]) -> NDArray[np.bool_]:
        return np.array([test(spelling) for spelling in tokens.spellings], bool)[tokens.spelling]

    def number(terms: Iterable[Hashable]) -> NDArray[np.integer]:
        columns: dict[Hashable, int] = defaultdict(count().__next__)
        return np.array([columns[term] for term in terms], np.int32)[tokens.spelling]

    words, stems = number(map(normal, tokens.spellings)), number(map(stem, tokens.spellings))
    rates = [vocabulary.rates.get(stem(spelling), 0) for spelling in tokens.spellings]
    prior = np.array(rates, np.float32)[tokens.spelling]
    lower_case = set(vocabulary.lower_case)
    capital = holds(lambda w: w[0].isupper() and w.lower() not in WEEKDAYS | MONTHS)
    digits = holds(lambda spelling: normal(spelling)[0].isdigit())
    # Where case tells nothing, a word is a name unless it is more often seen in lower case.
    votes = np.bincount(words, (capital & tokens.case_tells) - 1.0 * ~capital)[words]
    is_name = votes - holds(lambda spelling: spelling.lower() in lower_case) >= 0
    name = capital & ~digits & (tokens.case_tells | is_name)
    every, lead = np.ones(len(words), bool), tokens.position < _LEAD_WORDS
    weekday = holds(lambda spelling: spelling.lower() in WEEKDAYS)

    def weigh(
        terms: NDArray, prior: NDArray, parts: dict[str, NDArray[np.bool_]], among: NDArray = every
    ) -> dict[str, csr_matrix]:
        shape = len(reports), terms.max(initial=0) + 1

        def counts(kept: NDArray[np.bool_]) -> csr_matrix:
            ones = np.ones(kept.sum(), np.float32)
            return csr_matrix((ones, (tokens.report[kept], terms[kept])), shape)

        size, expected = len(reports) + _PRIOR_DOCUMENTS, np.zeros(shape[1], np.float32)
        expected[terms[among]] = prior[among]
        df = np.minimum(counts(among).getnnz(0), _HIGHEST_RATE * size + expected * len(reports))
        idf = np.log((size + 2) / (df + _PRIOR_DOCUMENTS * expected + 1).clip(max=size + 1))
        weights = idf.astype(np.float32)
        return {view: unit_rows(tfidf(counts(kept), weights)) for view, kept in parts.items()}

    # A phrase is a content word and the next one.
    in_phrase = (np.roll(tokens.report, -1) == tokens.report) & (tokens.position < _PHRASE_WORDS)
    in_phrase[-1:] = False
    phrases = np.zeros(len(words), np.int32)
    both = (stems.astype(np.int64) << 32 | np.roll(stems, -1))[in_phrase]
    phrases[in_phrase] = np.unique(both, return_inverse=True)[1]
    full_name = in_phrase & name & np.roll(name, -1)
    full_name &= np.roll(tokens.position, -1) == tokens.position + 1
    opening = tokens.position < np.array(list(map(_opening_words, reports)), int)[tokens.report]
    action = ~name & ~digits & ~weekday
    place = name & tokens.is_located
    place |= np.roll(full_name, 1) & np.roll(place, 1)
    of_stems = {"text": every, "lead": lead, "lead_action": lead & action}
    of_stems |= {"opening": opening, "opening_action": opening & action}
    of_words = {"words": every, "names": name, "lead_names": name & lead, "places": place & lead}
    of_words |= {"numbers": digits, "lead_numbers": digits & lead, "weekdays": weekday}
    of_words |= {"lead_weekdays": weekday & lead, "opening_names": name & opening}
    of_phrases = {"phrases": in_phrase, "full_names": full_name, "counts": in_phrase & digits}
    return (
        weigh(stems, prior, of_stems)
        | weigh(words, prior, of_words)
        | weigh(phrases, prior * np.roll(prior, -1), of_phrases, in_phrase)
    )


def _sentences(report: Report) -> Iterator[tuple[str, ...]]:
    """Scraped pages repeat their headline, which should not fill the lead."""
    left, seen = _WORDS, set[tuple[str, ...]]([()])
    for sentence in (report.title, *report.sentences):
        if left > 0 and (words := tuple(words_of(sentence))) not in seen:
            seen.add(words)
            yield words[:left]
            left -= len(words)


def _opening_words(report: Report) -> int:
    length = 0
    for sentence in dict.fromkeys((report.title, *report.sentences[:5])):
        length += len(words_of(sentence))
        if is_prose(sentence):
            break
    return min(length, _OPENING_WORDS)


def _tokenise(reports: Sequence[Report]) -> _Tokens:
    numbers: dict[str, int] = defaultdict(count().__next__)
    spelling, sentence_lengths, lengths = array("i"), array("i"), []
    for report in reports:
        start = len(spelling)
        for words in _sentences(report):
            spelling.extend(map(numbers.__getitem__, words))
            sentence_lengths.append(len(words))
        lengths.append(len(spelling) - start)
    ids, spellings = np.array(spelling, np.int32), list(numbers)
    content = np.array([bool(normal(word)) for word in spellings], bool)
    lower = np.array([word[0].islower() for word in spellings], bool)
    sentence, place = _ragged(sentence_lengths)
    has_lower_case = np.bincount(sentence, (content & lower)[ids]) > 0
    kept = content[ids]
    is_located = np.roll(np.array([w.lower() in _LOCATING for w in spellings], bool)[ids], 1)[kept]
    columns = *_ragged(lengths), (content.cumsum(dtype=np.int32) - 1)[ids]
    of_report, position, ids = (column[kept] for column in columns)
    case_tells = (has_lower_case[sentence] & (place > 0))[kept]
    content_words = [word for word in spellings if normal(word)]
    return _Tokens(of_report, position, ids, case_tells, is_located, content_words)


def _ragged(lengths: Sequence[int]) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """For each item of consecutive rows of these lengths: its row, and its place in that row."""
    sizes = np.array(lengths, np.int32)
    rows = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
    starts = sizes.cumsum(dtype=np.int32) - sizes
    return rows, np.arange(len(rows), dtype=np.int32) - starts[rows]
