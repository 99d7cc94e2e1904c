"""What the similarity scorer compares besides R(m). Each feature is the cosine of two vectors."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from scipy.sparse import csr_matrix
from torch import Tensor

from hgcn.model.pair_scorer import FeatureBlock
from hgcn.records.annotation import ROLES, AnnotatedMention, Annotation, Role, Tree
from hgcn.records.document import Kind
from hgcn.runtime.tensors import mean_of_rows
from hgcn.stories.tfidf import DocumentFrequencies, count_terms

_OTHER_CLAUSES = ("conj", "ccomp", "advcl", "parataxis", "punct")


class MentionInContext(NamedTuple):
    annotation: Annotation
    number: int
    first_row: int  # its document's, among the batch's word vectors
    neighbours: list[AnnotatedMention]  # the others of its sentence
    roles: set[Role]  # that link it to a mention of the other kind

    @property
    def mention(self) -> AnnotatedMention:
        return self.annotation.mentions[self.number]

    @property
    def tree(self) -> Tree:
        return self.annotation.trees[self.mention.sentence]

    @property
    def spelling(self) -> str:
        return f" {' '.join(self.tree.words[word].lower() for word in self.mention.words)} "

    def nearby(self, kind: Kind) -> list[int]:
        return [self.annotation.head_row(m) for m in self.neighbours if m.kind == kind]


def _fills(role: Role) -> Callable[[MentionInContext], list[Hashable]]:
    """Whether both fill a role tells "their arguments differ" from "one is not stated"."""
    return lambda m: [role] * (role in m.roles)


def _dependents(tree: Tree, word: int, depth: int = 3) -> list[int]:
    children = [c for c in tree.children(word) if depth and tree.relations[c] not in _OTHER_CLAUSES]
    return children + [below for c in children for below in _dependents(tree, c, depth - 1)]


# The vector is the mean of some of the document's word vectors,
_POOLED: dict[str, Callable[[MentionInContext], list[int]]] = {
    "span": lambda m: m.annotation.span_rows(m.mention),
    "nearby events": lambda m: m.nearby("event"),
    "nearby entities": lambda m: m.nearby("entity"),
}
# or counts some items,
_COUNTED: dict[str, Callable[[MentionInContext], list[Hashable]]] = {
    "head lemma": lambda m: [m.tree.lemmas[m.mention.head]],
    "lemmas": lambda m: [m.tree.lemmas[word] for word in m.mention.words],
    "trigrams": lambda m: list(zip(*(m.spelling[n:] for n in range(3)), strict=False)),
    "same tag": lambda m: [m.tree.tags[m.mention.head]],
    "same document": lambda m: [m.first_row],
    "same sentence": lambda m: [(m.first_row, m.mention.sentence)],
    "same initial cluster": lambda m: [(m.first_row, m.annotation.initial_clusters[m.number])],
    **{f"both have {role}": _fills(role) for role in ROLES},
}
# or is the TF-IDF of a text.
_WEIGHED: dict[str, Callable[[MentionInContext], str]] = {
    "mention tfidf": lambda m: m.spelling,
    "dependents tfidf": lambda m: " ".join(
        m.tree.lemmas[word] for word in _dependents(m.tree, m.mention.head)
    ),
    "sentence tfidf": lambda m: " ".join(m.tree.words),
    "document tfidf": lambda m: m.annotation.text,
}
FEATURE_NAMES = (*_POOLED, *_COUNTED, *_WEIGHED)


@dataclass(frozen=True)
class PairFeatures:
    pooled: list[list[list[int]]]  # for each feature and mention, rows of the batch's word vectors
    counted: list[FeatureBlock]

    @classmethod
    def of(
        cls, mentions: list[MentionInContext], frequencies: DocumentFrequencies
    ) -> "PairFeatures":
        pooled = [
            [[m.first_row + row for row in rows_of(m)] for m in mentions]
            for rows_of in _POOLED.values()
        ]
        counted = [
            _block([tuple(items_of(m)) for m in mentions], lambda bags: count_terms(bags)[0])
            for items_of in _COUNTED.values()
        ]
        weighed = [_block(list(map(f, mentions)), frequencies.weigh) for f in _WEIGHED.values()]
        return cls(pooled, counted + weighed)

    def blocks(self, words: Tensor) -> list[FeatureBlock]:
        """In the order of FEATURE_NAMES."""
        return [FeatureBlock(mean_of_rows(words, rows)) for rows in self.pooled] + self.counted


def _block(values: list[Any], vectorise: Callable[[list[Any]], csr_matrix]) -> FeatureBlock:
    row_of = {value: row for row, value in enumerate(dict.fromkeys(values))}
    table = torch.tensor(vectorise(list(row_of)).toarray(), dtype=torch.float)
    return FeatureBlock(table, torch.tensor([row_of[value] for value in values], dtype=torch.long))
