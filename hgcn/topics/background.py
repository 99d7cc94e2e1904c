"""How common each word is in the training documents, for collections too small to tell."""

import re
from collections import Counter
from collections.abc import Iterable
from math import log

from pydantic import BaseModel

_TERM = re.compile(r"\b\w\w+\b")


def terms(text: str) -> list[str]:
    return _TERM.findall(text.lower())


class Background(BaseModel):
    documents: int = 0
    counts: dict[str, int] = {}  # of the documents that hold a word, if more than two do

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Background":
        distinct = set(texts)
        counts = Counter(term for text in distinct for term in set(terms(text)))
        common = {term: count for term, count in sorted(counts.items()) if count > 2}
        return cls(documents=len(distinct), counts=common)

    def weigh(self, text: str) -> dict[str, float]:
        """The sublinear TF-IDF of each word of `text`."""
        return {
            term: (1 + log(count)) * log((self.documents + 1) / (self.counts.get(term, 0) + 1))
            for term, count in Counter(terms(text)).items()
        }
