"""The named features of pairs of mentions that the similarity scorer reads besides R(m)."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from scipy.sparse import csr_matrix
from torch import Tensor
from torch.nn.functional import normalize

from hgcn.model.mention_features import COUNTED, MATCHED, POOLED, TRAITS, WEIGHED, MentionInContext
from hgcn.model.pair_scorer import FeatureBlock
from hgcn.runtime.tensors import mean_of_rows
from hgcn.stories.tfidf import DocumentFrequencies, count_terms

Pairs = tuple[Tensor, Tensor]
_NEIGHBOURS = 32
_ALIKE = 0.25
FEATURE_NAMES = (
    *POOLED,
    *MATCHED,
    *COUNTED,
    *WEIGHED,
    *(f"{who} {name}" for who in ("both", "either", "later") for name in TRAITS),
    "sentence closeness",
    "mention closeness",
    "span against both bests",
    "span against either best",
    "span against the best antecedent",
)


class Comparison(NamedTuple):
    mentions: int
    pairs: Pairs  # each once
    columns: dict[str, Tensor]  # for each feature, (pairs,)


class Bags(NamedTuple):
    """Sparse vectors. Mentions often share them, so each distinct one is held once."""

    rows: csr_matrix
    row_of: Tensor  # (mentions,)

    @classmethod
    def of(cls, values: list[Any], vectorise: Callable[[list[Any]], csr_matrix]) -> Bags:
        return cls(
            vectorise(list(dict.fromkeys(values))).astype(np.float32), _tensor(_numbered(values))
        )

    def cosines(self, pairs: Pairs) -> Tensor:
        products = torch.from_numpy((self.rows @ self.rows.T).toarray()).to(self.row_of.device)
        lengths = products.diagonal().sqrt().clamp(min=1e-9)
        return _cells(products / lengths.outer(lengths), pairs, self.row_of)


@dataclass(frozen=True)
class PairFeatures:
    pooled: dict[str, list[list[int]]]  # for each mention, rows of the batch's word vectors
    matched: Tensor  # (features, mentions): a number for each distinct value
    counted: dict[str, Bags]
    traits: Tensor  # (traits, mentions)
    positions: Tensor  # (3, mentions): the document, the sentence, and the head's row

    @classmethod
    def of(cls, mentions: list[MentionInContext], frequencies: DocumentFrequencies) -> PairFeatures:
        counted = {
            name: Bags.of([tuple(f(m)) for m in mentions], lambda bags: count_terms(bags)[0])
            for name, f in COUNTED.items()
        }
        counted |= {
            n: Bags.of(list(map(f, mentions)), frequencies.weigh) for n, f in WEIGHED.items()
        }
        positions = [(m.first_row, m.mention.sentence, m.row) for m in mentions]
        return cls(
            {name: list(map(rows_of, mentions)) for name, rows_of in POOLED.items()},
            _tensor([_numbered(list(map(value, mentions))) for value in MATCHED.values()]),
            counted,
            _tensor([list(map(holds, mentions)) for holds in TRAITS.values()]).float(),
            _tensor(positions).view(-1, 3).T,
        )

    def compare(self, words: Tensor) -> Comparison:
        """Of the pairs whose spans are near. The word vectors are standardised."""
        blocks = {
            name: FeatureBlock(mean_of_rows(words, rows)) for name, rows in self.pooled.items()
        }
        spans = normalize(blocks["span"].vectors, dim=1)
        table = (spans @ spans.T).float().fill_diagonal_(-1)
        pairs = self._in_reading_order(near_pairs(table))
        columns = {name: cosines(block, pairs) for name, block in blocks.items()}
        columns |= {name: bags.cosines(pairs) for name, bags in self.counted.items()}
        columns |= zip(MATCHED, torch.eq(*_sides(self.matched, pairs)).float(), strict=True)
        return Comparison(len(table), pairs, columns | self._positional(table, pairs))

    def _in_reading_order(self, pairs: Pairs) -> Pairs:
        (first, second), rows = pairs, self.positions[2]
        in_order = rows[first] <= rows[second]
        return first.where(in_order, second), second.where(in_order, first)

    def _positional(self, table: Tensor, pairs: Pairs) -> dict[str, Tensor]:
        """Order counts only inside a document, so that the documents' order cannot matter."""
        (earlier, later), (document, sentence, row) = pairs, self.positions
        together, turn = document[earlier] == document[later], row.argsort(stable=True).argsort()
        a, b = _sides(self.traits, pairs)
        ways = {"both": a * b, "either": (a + b) / 2, "later": (b - a) * (together / 2)}
        columns = {
            f"{who} {name}": column
            for who, values in ways.items()
            for name, column in zip(TRAITS, values, strict=True)
        }
        cosine, best = table[earlier, later], table.amax(1)
        precedes = (document[:, None] == document) & (row[:, None] <= row)
        best_antecedent = table.where(precedes, -1).amax(0)
        return columns | {
            "sentence closeness": together / (1 + (sentence[later] - sentence[earlier]).abs()),
            "mention closeness": together / (turn[later] - turn[earlier]).abs().clamp(min=1).sqrt(),
            "span against both bests": cosine - best[earlier].maximum(best[later]),
            "span against either best": cosine - best[earlier].minimum(best[later]),
            "span against the best antecedent": together * (cosine - best_antecedent[later]),
        }


def near_pairs(table: Tensor) -> Pairs:
    """Each pair once, if it is alike, or if either mention is among the other's nearest."""
    least = table.topk(min(_NEIGHBOURS, len(table)), sorted=False).values.amin(1, keepdim=True)
    near = table >= least.clamp(max=_ALIKE)
    first, second = (near | near.T).triu(1).nonzero().T
    return first, second


def cosines(block: FeatureBlock, pairs: Pairs) -> Tensor:
    """Zero where either vector is zero."""
    rows = normalize(block.vectors, dim=1)
    return _cells(rows @ rows.T, pairs, block.row_of).float()


def _cells(table: Tensor, pairs: Pairs, row_of: Tensor | None) -> Tensor:
    first, second = pairs if row_of is None else (row_of.index_select(0, side) for side in pairs)
    return table.flatten().index_select(0, first * len(table) + second)


def _sides(values: Tensor, pairs: Pairs) -> tuple[Tensor, Tensor]:
    """(features, mentions) → twice (features, pairs)."""
    first, second = (values.gather(1, side.expand(len(values), -1)) for side in pairs)
    return first, second


def _numbered(values: list[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(value, len(numbers)) for value in values]


def _tensor(integers: list[Any]) -> Tensor:
    return torch.as_tensor(np.array(integers, np.int64))  # several times as fast as torch.tensor
