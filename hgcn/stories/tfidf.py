"""TF-IDF, for stories, pair features and the document ablation alike."""

import re
from array import array
from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from scipy.sparse import csr_matrix

_TERM = re.compile(r"\b\w\w+\b")


def terms(text: str) -> list[str]:
    return _TERM.findall(text.lower())


def count_terms(bags: Iterable[Iterable[Hashable]]) -> tuple[csr_matrix, list[Any]]:
    """How often each bag holds each term: (bags, terms), and the term of each column."""
    column_of: dict[Hashable, int] = {}
    counts, columns, ends = array("d"), array("q"), [0]
    for bag in map(Counter, bags):
        counts.extend(bag.values())
        columns.extend(column_of.setdefault(term, len(column_of)) for term in bag)
        ends.append(len(columns))
    return csr_matrix((counts, columns, ends), (len(ends) - 1, len(column_of))), list(column_of)


def idf(df: NDArray, documents: float) -> NDArray:
    return np.log((documents + 1) / (df + 1))


def tfidf(counts: csr_matrix, weights: NDArray) -> csr_matrix:
    """(1 + log count) × the column's weight."""
    values = (1 + np.log(counts.data)) * weights[counts.indices]
    return csr_matrix((values, counts.indices, counts.indptr), counts.shape)


class DocumentFrequencies(BaseModel):
    """How common each word is in the training documents, for collections too small to tell."""

    documents: int = 0
    counts: dict[str, int] = {}  # of the documents that hold a word, if more than two do

    @classmethod
    def of(cls, texts: Iterable[str]) -> DocumentFrequencies:
        distinct = set(texts)
        counts = Counter(term for text in distinct for term in set(terms(text)))
        common = {term: count for term, count in sorted(counts.items()) if count > 2}
        return cls(documents=len(distinct), counts=common)

    def df(self, vocabulary: list[str]) -> NDArray:
        return np.array([self.counts.get(term, 0) for term in vocabulary], float)

    def weigh(self, texts: Iterable[str]) -> csr_matrix:
        counts, vocabulary = count_terms(map(terms, texts))
        return tfidf(counts, idf(self.df(vocabulary), self.documents))
