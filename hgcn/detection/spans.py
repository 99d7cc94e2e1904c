"""The candidate spans of some sentences, and what the parser says of their words."""

import zlib
from dataclasses import dataclass
from itertools import accumulate

import torch
from torch import Tensor

from hgcn.annotation.records import ROOT, Annotation, Tree
from hgcn.encoders.features import Vectors

LONGEST = 10  # words
BUCKETS = 1024


@dataclass(frozen=True)
class Sentence:
    """One sentence of a document."""

    number: int
    vectors: Tensor  # (words, width)
    facts: Tensor  # (words, facts): buckets

    @classmethod
    def all_complete(cls, annotation: Annotation, vectors: Vectors) -> list["Sentence"]:
        sentences = []
        for number in annotation.complete:
            tree, first = annotation.trees[number], annotation.first_rows[number]
            facts = [_facts(tree, word) for word in range(len(tree.words))]
            rows = torch.tensor(vectors[first : first + len(facts)])
            sentences.append(cls(number, rows, torch.tensor(facts)))
        return sentences


@dataclass(frozen=True)
class Spans:
    """Row `s` and column `n` of a table stand for the span of `n + 1` words from word `s`."""

    vectors: Tensor
    facts: Tensor
    firsts: list[int]  # each sentence's first word
    before: Tensor  # (words,): how many words of its sentence precede each
    left: Tensor  # (words,): and how many are left, itself included

    @classmethod
    def of(cls, sentences: list[Sentence], device: torch.device) -> "Spans":
        lengths = [len(sentence.facts) for sentence in sentences]
        before = torch.cat([torch.arange(length) for length in lengths]).to(device)
        return cls(
            torch.cat([sentence.vectors for sentence in sentences]).to(device),
            torch.cat([sentence.facts for sentence in sentences]).to(device),
            list(accumulate(lengths[:-1], initial=0)),
            before,
            torch.cat([torch.arange(length, 0, -1) for length in lengths]).to(device),
        )

    @property
    def fits(self) -> Tensor:
        """Whether each span stays inside its sentence: (words, LONGEST)."""
        return torch.arange(LONGEST, device=self.left.device) < self.left[:, None]


def _facts(tree: Tree, word: int) -> list[int]:
    parent, name = tree.parents[word], tree.name_types[word]
    text, tag, relation = tree.words[word], tree.tags[word], tree.relations[word]
    facts = (
        tag,
        relation,
        (name, word > 0 and tree.name_types[word - 1] == name),
        (name, tree.name_types[word + 1 : word + 2] == [name]),
        (text[0].isupper(), text.isupper(), text[0].isdigit(), word == 0),
        ("", "") if parent == ROOT else (tree.tags[parent][:2], tree.relations[parent]),
        max(-3, min(parent - word, 3)),
        (tag[:2], relation),
        tree.lemmas[word]
        if tag in ("IN", "DT", "PRP", "TO") or tree.lemmas[word] in ("be", "have")
        else "",
    )
    return [zlib.crc32(repr(fact).encode()) % BUCKETS for fact in enumerate(facts)]
