"""What the similarity scorer compares besides R(m): spans, surroundings and spelling."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

import torch
from torch import Tensor

from hgcn.annotation.records import ROLES, Annotation
from hgcn.model.pair_scorer import Block
from hgcn.pooling import mean_of_rows

COUNT = 10 + len(ROLES)


@dataclass(frozen=True)
class Cues:
    pooled: list[list[list[int]]]  # for each cue and mention, rows of the topic's word vectors
    counted: list[Tensor]  # for each cue, (mentions, the topic's distinct items)

    @classmethod
    def of(cls, mentions: list[tuple[Annotation, int, int]]) -> "Cues":
        """Each mention is a document, its number there, and that document's first row."""
        pooled = [_pooled(*mention) for mention in mentions]
        counted = [_counted(*mention) for mention in mentions]
        return cls(
            [list(cue) for cue in zip(*pooled, strict=True)],
            [_count(cue) for cue in zip(*counted, strict=True)],
        )

    def blocks(self, words: Tensor) -> list[Block]:
        means = [mean_of_rows(words, rows) for rows in self.pooled]
        return [Block(vectors) for vectors in (*means, *self.counted)]


def _pooled(annotation: Annotation, number: int, first_row: int) -> list[list[int]]:
    mention = annotation.mentions[number]
    neighbours = [
        m for m in annotation.mentions if m.sentence == mention.sentence and m is not mention
    ]
    groups = [
        annotation.span_rows(mention),
        [annotation.head_row(m) for m in neighbours if m.kind == "event"],
        [annotation.head_row(m) for m in neighbours if m.kind == "entity"],
    ]
    return [[first_row + row for row in rows] for rows in groups]


def _counted(annotation: Annotation, number: int, first_row: int) -> list[list[Hashable]]:
    mention = annotation.mentions[number]
    tree = annotation.trees[mention.sentence]
    spelling = f" {' '.join(tree.words[word].lower() for word in mention.words)} "
    roles = {link.role for link in annotation.links if number in (link.event, link.entity)}
    filled: list[list[Hashable]] = [[role] if role in roles else [] for role in ROLES]
    return [
        [tree.lemmas[mention.head]],
        [tree.lemmas[word] for word in mention.words],
        [spelling[i : i + 3] for i in range(len(spelling) - 2)],
        [tree.tags[mention.head]],
        [first_row],  # the document
        [(first_row, mention.sentence)],
        [(first_row, annotation.initial_clusters[number])],
        # Whether both fill a role tells "their arguments differ" from "one is not stated".
        *filled,
    ]


def _count(bags: Iterable[list[Hashable]]) -> Tensor:
    columns: dict[Hashable, int] = {}
    rows = [[columns.setdefault(item, len(columns)) for item in bag] for bag in bags]
    counts = [torch.tensor(row, dtype=torch.long).bincount(minlength=len(columns)) for row in rows]
    return torch.stack(counts).float()
