"""The named features of pairs of mentions that the similarity scorer reads besides R(m)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from scipy.sparse import csr_matrix
from torch import Tensor
from torch.nn.functional import normalize

from hgcn.annotation.facts import FACTS, mention_facts
from hgcn.model.mention_features import COUNTED, POOLED, STATED, TRAITS, WEIGHED, MentionInContext
from hgcn.model.pair_scorer import FeatureBlock
from hgcn.runtime.tensors import mean_of_rows
from hgcn.stories.tfidf import DocumentFrequencies, count_terms

Pairs = tuple[Tensor, Tensor]
_NEIGHBOURS = 64
_ALIKE = 0.25
_STATED = (*STATED, *FACTS)
FEATURE_NAMES = (
    *POOLED,
    *COUNTED,
    *WEIGHED,
    *(f"{name} {verdict}" for name in _STATED for verdict in ("agree", "differ")),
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


@dataclass(frozen=True)
class PairFeatures:
    pooled: dict[str, list[list[int]]]  # for each mention, rows of the batch's word vectors
    counted: dict[str, FeatureBlock]
    stated: dict[str, FeatureBlock]
    traits: Tensor  # (mentions, traits)
    positions: Tensor  # (3, mentions): the document, the sentence, and the head's row

    @classmethod
    def of(
        cls, mentions: list[MentionInContext], frequencies: DocumentFrequencies
    ) -> "PairFeatures":
        pooled = {
            name: [[m.first_row + row for row in rows_of(m)] for m in mentions]
            for name, rows_of in POOLED.items()
        }
        counted = {name: _block([tuple(f(m)) for m in mentions]) for name, f in COUNTED.items()}
        counted |= {
            name: _block(list(map(f, mentions)), frequencies.weigh) for name, f in WEIGHED.items()
        }
        facts = [
            {name: f(m) for name, f in STATED.items()} | mention_facts(m.annotation, m.mention)
            for m in mentions
        ]
        stated = {name: _block([tuple(sorted(own[name])) for own in facts]) for name in _STATED}
        traits = [[holds(m) for holds in TRAITS.values()] for m in mentions]
        positions = [
            (m.first_row, m.mention.sentence, m.first_row + m.annotation.head_row(m.mention))
            for m in mentions
        ]
        return cls(
            pooled,
            counted,
            stated,
            torch.tensor(traits, dtype=torch.float).view(-1, len(TRAITS)),
            torch.tensor(positions, dtype=torch.long).view(-1, 3).T,
        )

    def compare(self, words: Tensor) -> Comparison:
        """Of the pairs whose spans are near. The word vectors are standardised."""
        blocks = {
            name: FeatureBlock(mean_of_rows(words, rows)) for name, rows in self.pooled.items()
        }
        spans = normalize(blocks["span"].vectors, dim=1)
        table = (spans @ spans.T).float().fill_diagonal_(-1)
        pairs = self._in_reading_order(near_pairs(table))
        columns = {name: cosines(block, pairs) for name, block in (blocks | self.counted).items()}
        for name, block in self.stated.items():
            columns[f"{name} agree"] = overlap = cosines(block, pairs)
            states = block.vectors.any(1)[block.row_of]
            columns[f"{name} differ"] = (
                states[pairs[0]] & states[pairs[1]] & (overlap == 0)
            ).float()
        return Comparison(len(table), pairs, columns | self._positional(table, pairs))

    def _in_reading_order(self, pairs: Pairs) -> Pairs:
        (first, second), rows = pairs, self.positions[2]
        in_order = rows[first] <= rows[second]
        return first.where(in_order, second), second.where(in_order, first)

    def _positional(self, table: Tensor, pairs: Pairs) -> dict[str, Tensor]:
        """Order counts only inside a document, so that the documents' order cannot matter."""
        (earlier, later), (document, sentence, row) = pairs, self.positions
        together, turn = document[earlier] == document[later], row.argsort(stable=True).argsort()
        a, b = self.traits[earlier].T, self.traits[later].T
        ways = {"both": a * b, "either": (a + b) / 2, "later": (b - a) * together / 2}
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
    first, second = pairs if block.row_of is None else (block.row_of[side] for side in pairs)
    return (rows @ rows.T).float().flatten().index_select(0, first * len(rows) + second)


def _block(
    values: list[Any], vectorise: Callable[[list[Any]], csr_matrix] | None = None
) -> FeatureBlock:
    """By default each value is a bag of items, which are counted."""
    row_of = {value: row for row, value in enumerate(dict.fromkeys(values))}
    rows = vectorise(list(row_of)) if vectorise else count_terms(row_of)[0]
    table = torch.tensor(rows.toarray(), dtype=torch.float)
    return FeatureBlock(table, torch.tensor([row_of[value] for value in values], dtype=torch.long))
