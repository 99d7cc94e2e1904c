"""What the similarity scorer compares besides R(m): spans, surroundings and spelling."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import torch
from torch import Tensor

from hgcn.annotation.records import ROLES, Annotation, PlacedMention, Tree
from hgcn.model.pair_scorer import Block
from hgcn.pooling import mean_of_rows
from hgcn.topics.background import Background

COUNT = 14 + len(ROLES)
_OTHER_CLAUSES = ("conj", "ccomp", "advcl", "parataxis", "punct")


@dataclass(frozen=True)
class Cues:
    pooled: list[list[list[int]]]  # for each cue and mention, rows of the topic's word vectors
    counted: list[Block]

    @classmethod
    def of(cls, mentions: list[tuple[Annotation, int, int]], background: Background) -> "Cues":
        """Each mention is a document, its number there, and that document's first row."""
        documents = {
            row: _Document(a, row, background) for row, a in {r: a for a, _, r in mentions}.items()
        }
        pooled = [documents[row].pooled(number) for _, number, row in mentions]
        counted = [documents[row].counted(number) for _, number, row in mentions]
        return cls(
            [list(cue) for cue in zip(*pooled, strict=True)],
            [_block(cue) for cue in zip(*counted, strict=True)],
        )

    def blocks(self, words: Tensor) -> list[Block]:
        return [Block(mean_of_rows(words, rows)) for rows in self.pooled] + self.counted


class _Document:
    def __init__(self, annotation: Annotation, first_row: int, background: Background) -> None:
        self._annotation, self._first_row = annotation, first_row
        self._weigh = cache(background.weigh)
        self._wording = background.weigh(annotation.text)
        self._in_sentence: dict[int, list[PlacedMention]] = defaultdict(list)
        for mention in annotation.mentions:
            self._in_sentence[mention.sentence].append(mention)
        self._filled = {
            (end, role) for event, role, entity in annotation.links for end in (event, entity)
        }

    def pooled(self, number: int) -> list[list[int]]:
        annotation = self._annotation
        mention = annotation.mentions[number]
        neighbours = [m for m in self._in_sentence[mention.sentence] if m is not mention]
        groups = [
            annotation.span_rows(mention),
            [annotation.head_row(m) for m in neighbours if m.kind == "event"],
            [annotation.head_row(m) for m in neighbours if m.kind == "entity"],
        ]
        return [[self._first_row + row for row in rows] for rows in groups]

    def counted(self, number: int) -> list[Mapping]:
        mention = self._annotation.mentions[number]
        tree = self._annotation.trees[mention.sentence]
        spelling = f" {' '.join(tree.words[word].lower() for word in mention.words)} "
        items: list[list[Hashable]] = [
            [tree.lemmas[mention.head]],
            [tree.lemmas[word] for word in mention.words],
            [spelling[i : i + 3] for i in range(len(spelling) - 2)],
            [tree.tags[mention.head]],
            [self._first_row],  # the document
            [(self._first_row, mention.sentence)],
            [(self._first_row, self._annotation.initial_clusters[number])],
        ]
        # Whether both fill a role tells "their arguments differ" from "one is not stated".
        items += [[role] if (number, role) in self._filled else [] for role in ROLES]
        dependents = " ".join(
            tree.lemmas[word] for word in _dependents(tree, mention.head, depth=3)
        )
        texts = spelling, dependents, " ".join(tree.words)
        return [*map(Counter, items), *map(self._weigh, texts), self._wording]


def _dependents(tree: Tree, word: int, *, depth: int) -> list[int]:
    children = [c for c in tree.children(word) if depth and tree.relations[c] not in _OTHER_CLAUSES]
    return children + [below for c in children for below in _dependents(tree, c, depth=depth - 1)]


def _block(bags: Sequence[Mapping]) -> Block:
    """A row for each distinct bag, and a column for each item."""
    distinct = {id(bag): bag for bag in bags}
    row_of = {name: row for row, name in enumerate(distinct)}
    columns: dict[Hashable, int] = {}
    cells = [
        (row, columns.setdefault(item, len(columns)))
        for row, bag in enumerate(distinct.values())
        for item in bag
    ]
    table = torch.zeros(len(distinct), len(columns))
    rows, items = torch.tensor(cells, dtype=torch.long).view(-1, 2).T
    table[rows, items] = torch.tensor([float(v) for bag in distinct.values() for v in bag.values()])
    shared = len(distinct) < len(bags)
    return Block(table, torch.tensor([row_of[id(bag)] for bag in bags]) if shared else None)
