"""Mention detection: for each span, whether it is an event, an entity or neither."""

import zlib
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Literal

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import BaseModel
from torch import Tensor, nn
from torch.nn.functional import dropout, pad

from hgcn.records.annotation import ROOT, Annotation, TokenSpan, Tree
from hgcn.records.document import KINDS, Kind
from hgcn.records.migrations import migrate_detector
from hgcn.records.vectors import EncoderSignature, Vectors
from hgcn.runtime.tensors import Standardiser
from hgcn.runtime.weights import load_into, read_weights, write_weights

LONGEST = 10  # words
BUCKETS = 1024
_WIDTH = 256
_SPAN_WIDTH = 96
_DROPOUT = 0.3


@dataclass(frozen=True)
class Sentence:
    """One sentence of a document."""

    number: int
    vectors: Vectors
    facts: NDArray[np.int64]  # (words, facts): buckets

    @classmethod
    def of(cls, annotation: Annotation, number: int, vectors: Vectors) -> Sentence:
        """`vectors` are the whole document's."""
        tree = annotation.trees[number]
        facts = [_facts(tree, word) for word in range(len(tree.words))]
        return cls(number, vectors[annotation.rows(number)], np.array(facts))


@dataclass(frozen=True)
class Spans:
    """Row `s` and column `n` of a table stand for the span of `n + 1` words from word `s`."""

    vectors: Tensor
    facts: Tensor
    firsts: list[int]  # each sentence's first word
    before: Tensor  # (words,): how many words of its sentence precede each
    left: Tensor  # (words,): and how many are left, itself included

    @classmethod
    def of(cls, sentences: list[Sentence], device: torch.device) -> Spans:
        lengths = [len(sentence.facts) for sentence in sentences]

        def joined(parts: list[NDArray]) -> Tensor:
            return torch.from_numpy(np.concatenate(parts)).to(device)

        return cls(
            joined([sentence.vectors for sentence in sentences]),
            joined([sentence.facts for sentence in sentences]),
            list(accumulate(lengths[:-1], initial=0)),
            joined([np.arange(length) for length in lengths]),
            joined([np.arange(length, 0, -1) for length in lengths]),
        )

    @property
    def fits(self) -> Tensor:
        """Whether each span stays inside its sentence: (words, LONGEST)."""
        return torch.arange(LONGEST, device=self.left.device) < self.left[:, None]


def _facts(tree: Tree, word: int) -> list[int]:
    parent, name = tree.parents[word], tree.ner_tags[word]
    text, tag, relation = tree.words[word], tree.tags[word], tree.relations[word]
    facts = (
        tag,
        relation,
        (name, word > 0 and tree.ner_tags[word - 1] == name),
        (name, tree.ner_tags[word + 1 : word + 2] == [name]),
        (text[0].isupper(), text.isupper(), text[0].isdigit(), word == 0),
        ("", "") if parent == ROOT else (tree.tags[parent][:2], tree.relations[parent]),
        max(-3, min(parent - word, 3)),
        (tag[:2], relation),
        tree.lemmas[word]
        if tag in ("IN", "DT", "PRP", "TO") or tree.lemmas[word] in ("be", "have")
        else "",
    )
    return list(map(_bucket, enumerate(facts)))


@lru_cache(1 << 14)
def _bucket(fact: tuple[int, object]) -> int:
    return zlib.crc32(repr(fact).encode()) % BUCKETS


class SpanScorer(nn.Module):
    def __init__(self, word_width: int) -> None:
        super().__init__()
        self.standardiser = Standardiser(word_width)
        self.words = nn.Linear(word_width, _WIDTH)
        self.facts = nn.EmbeddingBag(BUCKETS, _WIDTH, mode="sum")
        self.facts.weight.data *= 0.1
        self.context = nn.Linear(3 * _WIDTH, _WIDTH)
        self.parts = nn.Linear(_WIDTH, 3 * _SPAN_WIDTH)
        self.lengths = nn.Parameter(torch.zeros(LONGEST, _SPAN_WIDTH))
        self.output = nn.Linear(_SPAN_WIDTH, len(KINDS) + 1)
        self.output.bias.data[-1] = 4  # most spans are no mention

    def forward(self, spans: Spans) -> Tensor:
        """Logits for each of KINDS, and for neither: (words, LONGEST, 3)."""
        words = self._drop(self.standardiser(spans.vectors))
        hidden = self._drop((self.words(words) + self.facts(spans.facts)).relu())
        previous = hidden.roll(1, 0) * (spans.before > 0)[:, None]
        following = hidden.roll(-1, 0) * (spans.left > 1)[:, None]
        hidden = hidden + self.context(torch.cat([previous, hidden, following], 1)).relu()
        first, last, inner = self.parts(self._drop(hidden)).chunk(3, 1)
        counts = torch.arange(1, LONGEST + 1, device=words.device)[:, None]
        whole = first[:, None] + _ahead(last) + _ahead(inner).cumsum(1) / counts + self.lengths
        return self.output(whole.relu())

    def _drop(self, values: Tensor) -> Tensor:
        return dropout(values, _DROPOUT, self.training)


def _ahead(words: Tensor) -> Tensor:
    """Each word and those after it: (words, width) → (words, LONGEST, width)."""
    return pad(words, (0, 0, 0, LONGEST - 1)).unfold(0, LONGEST, 1).mT


class DetectorSettings(BaseModel):
    version: Literal[2] = 2
    word_width: int
    features: EncoderSignature
    thresholds: dict[Kind, float]  # only for the kinds that the training corpus marks


@dataclass(frozen=True)
class Detector:
    network: SpanScorer
    settings: DetectorSettings

    def save(self, path: Path) -> None:
        write_weights(path, self.network.state_dict(), self.settings)

    @classmethod
    def load(cls, path: Path) -> Detector:
        weights, settings = read_weights(path, DetectorSettings, migrate_detector)
        return cls(load_into(SpanScorer(settings.word_width), weights, path), settings)

    @torch.no_grad()
    def detect(self, annotation: Annotation, vectors: Vectors) -> list[TokenSpan]:
        """The mentions of the `complete` sentences, in order. No two overlap."""
        if not (sentences := [Sentence.of(annotation, n, vectors) for n in annotation.complete]):
            return []
        spans = Spans.of(sentences, self.network.lengths.device)
        probabilities = self.network.eval()(spans).softmax(2)[..., :-1] * spans.fits[..., None]
        passing = probabilities > probabilities.new_tensor(
            [self.settings.thresholds.get(k, 1) for k in KINDS]
        )
        candidates = zip(probabilities[passing].tolist(), passing.nonzero().tolist(), strict=True)
        taken: set[int] = set()
        found = []
        for _, (start, more, kind) in sorted(candidates, reverse=True):
            if taken.isdisjoint(words := range(start, start + more + 1)):
                taken.update(words)
                at = bisect_right(spans.firsts, start) - 1
                inside = [word - spans.firsts[at] for word in words]
                found.append(TokenSpan(KINDS[kind], sentences[at].number, inside))
        return sorted(found, key=lambda span: span[1:])
