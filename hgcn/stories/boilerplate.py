"""Text that unrelated documents share: consent notices, paywalls, footers, bylines and menus."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from math import log, sqrt
from typing import NamedTuple

from hgcn.stories.words import is_prose, stems_of, words_of

TITLE = -1  # as a sentence number
_PAIRS = 7  # of a sentence's documents, that vote on it
_RELATED = 0.12  # the cosine of what two documents do not share
_COMMON_TERMS = 3  # or two briefs are related by "police" and "Friday"
_ON_SUBJECT = 0.25  # of a lead's words, found in the shared text
_ARTICLE_WORDS = 200  # shared text of this length is an article
_WIDESPREAD = 3  # documents
_PRIOR_DOCUMENTS = 50  # so that a word in both of two documents still has weight
_SITE = (
    r"\b(?:cookies|newsletters?|subscri\w+|(?:sign|log) ?(?:in|up)|privacy (?:policy|settings)"
    r"|notifications?|javascript|browser|inbox|free articles|ad ?blocker"
    r"|your (?:consent|device|experience)|terms of (?:use|service)|personali[sz]ed ad\w+)\b"
)
_NOTICE = re.compile(
    rf"^(?!.*(?:\"|\b(?:said|says|told|wrote)\b))(?=.*{_SITE})"
    r"(?:.*\b(?:you|your|we|our|please)\b|this (?:web)?site\b|(?:subscribe|sign up|log in|get)\b)"
    r"|^(?:copyright|©) (?:\W+c?\W*)?\d{4}|all rights reserved\W*$|^advertisement$"
    r"|^(?:follow|like) us on\b|^click here\b|^share (?:this|on)\b|^this material may not be\b",
    re.IGNORECASE,
)
# Most sentences hold none of these, which is far quicker to find.
_NOTICE_WORDS = frozenset(
    """you your we our please site website subscribe sign log copyright reserved advertisement us
    click share material get""".split()
)


class Boilerplate(NamedTuple):
    """Sentence numbers of one document."""

    ignored: set[int]  # in finding copies and stories
    unread: set[int]  # those of them in which no mention is looked for


def is_notice(sentence: str) -> bool:
    """Whether a site is speaking to its reader, which shows without any other document."""
    return bool(_NOTICE.search(sentence))


def sentence_key(sentence: str) -> str:
    return " ".join(words_of(sentence)).lower()


def find_boilerplate(sentences: Sequence[Sequence[str]], titles: list[str]) -> list[Boilerplate]:
    """Of each document, from its sentences and its title, which may be empty."""
    documents = [[title, *texts] for title, texts in zip(titles, sentences, strict=True)]
    keys = [tuple(map(sentence_key, texts)) for texts in documents]
    notices = {
        key
        for own, texts in zip(keys, documents, strict=True)
        for key, text in zip(own, texts, strict=True)
        if ("©" in text or not _NOTICE_WORDS.isdisjoint(key.split())) and is_notice(text)
    }
    # In an order of their content, and with exact repeats counted once.
    once = dict(sorted(zip(keys, documents, strict=True)))
    distinct = [dict(zip(own, texts, strict=True)) for own, texts in once.items()]
    holders = defaultdict(list)
    for number, document in enumerate(distinct):
        for key in document:
            holders[key].append(number)
    counts = {key: len(held) for key, held in holders.items() if len(held) > 1}
    ignored = notices | {""}
    judge = _Judge(distinct, ignored)
    # The commonest go first, so that two copies are not told apart by their outlets' footers.
    for _, alike in groupby(sorted(counts, key=lambda key: -counts[key]), counts.get):
        ignored.update([k for k in alike if k not in ignored and judge.is_unrelated(holders[k])])
    return [
        _of_document(own, texts, ignored, notices, counts)
        for own, texts in zip(keys, documents, strict=True)
    ]


def _of_document(
    keys: tuple[str, ...],
    texts: list[str],
    ignored: set[str],
    notices: set[str],
    counts: dict[str, int],
) -> Boilerplate:
    found = {number for number, key in enumerate(keys) if key in ignored}
    repeated = {number for number in found if keys[number] in counts and keys[number]}

    def is_stock_phrase(number: int) -> bool:
        """Such as "Nobody was hurt", which tells no story apart but is still news."""
        if keys[number] in notices or not is_prose(texts[number]):
            return False
        is_edge = number in (1, len(keys) - 1) and counts[keys[number]] >= _WIDESPREAD
        return not is_edge and not repeated & {number - 1, number + 1}

    unread = {number - 1 for number in repeated if number and not is_stock_phrase(number)}
    return Boilerplate({number - 1 for number in found}, unread)


class _Judge:
    """Whether the documents that share a sentence have anything else to do with each other."""

    def __init__(self, documents: list[dict[str, str]], ignored: set[str]) -> None:
        self._documents, self._ignored = documents, ignored
        df = Counter(term for document in documents for term in stems_of(" ".join(document)))
        size = len(documents) + _PRIOR_DOCUMENTS
        self._weights = {term: log(size / count) ** 2 for term, count in df.items()}
        self._are_related = lru_cache(maxsize=100_000)(self._compare)

    def is_unrelated(self, holders: list[int]) -> bool:
        half = len(holders) // 2
        firsts = range(0, len(holders) - half, max(1, half // _PAIRS))
        votes = [
            self._are_related(holders[n], holders[n + half], len(holders) == 2) for n in firsts
        ]
        return 2 * sum(votes) < len(votes)

    def _compare(self, first: int, second: int, are_only_two: bool) -> bool:
        pair = self._documents[first], self._documents[second]
        shared = " ".join(pair[0].keys() & pair[1].keys() - self._ignored)
        own = [
            [text for key, text in a.items() if key not in b and key not in self._ignored]
            for a, b in (pair, pair[::-1])
        ]
        terms = [stems_of(" ".join(sentences)) for sentences in own]
        common, scale = terms[0] & terms[1], sqrt(self._mass(terms[0]) * self._mass(terms[1]))
        if not scale or (len(common) >= _COMMON_TERMS and self._mass(common) >= _RELATED * scale):
            return True
        length = len(shared.split())
        if length < min(len(words_of(" ".join(sentences))) for sentences in own):
            return False
        # The shared text is most of one of them: an article under two headlines, or a paywall.
        subject, leads = stems_of(shared), [stems_of(sentences[0]) for sentences in own]
        on_subject = max(len(lead & subject) / len(lead) if lead else 1 for lead in leads)
        if length >= _ARTICLE_WORDS or on_subject >= _ON_SUBJECT:
            return True
        is_headline_only = not all(any(map(is_prose, sentences)) for sentences in own)
        return is_headline_only and (are_only_two or on_subject > 0)

    def _mass(self, terms: set[str]) -> float:
        return sum(sorted(self._weights.get(term, 0) for term in terms))
