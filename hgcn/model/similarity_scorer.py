"""A pair scorer that sees how alike two mentions are, and never what they are.

With no raw vector to recognise a training topic by, what it learns carries over to new topics.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from hgcn.model.pair_scorer import FeatureBlock

# Cosines are small numbers, and the learning rate is shared with the GCNs.
_GAIN = 10
_NEIGHBOURS = 64
_ALIKE = 0.25
_FAR_LOGIT = -8.0


class Comparison(NamedTuple):
    mentions: int
    pairs: tuple[Tensor, Tensor]  # each pair once
    columns: list[Tensor]  # for each feature, (pairs,)


class SimilarityScorer(nn.Module):
    """logit = a linear function plus a two-layer network, both of the cosines of each block."""

    def __init__(self, *, features: int, hidden_width: int) -> None:
        super().__init__()
        self.direct = nn.Linear(features, 1)
        self.hidden = nn.Linear(features, hidden_width)
        self.output = nn.Linear(hidden_width, 1, bias=False)
        # Training starts from the first block's cosine alone.
        nn.init.zeros_(self.output.weight)
        nn.init.zeros_(self.direct.weight)
        self.direct.weight.data[0, 0] = 1
        nn.init.constant_(self.direct.bias, -0.5)

    def prepare(self, blocks: list[FeatureBlock]) -> Comparison:
        """Outside training, only near neighbours by the first block are compared."""
        own = normalize(blocks[0].vectors.detach(), dim=1)
        pairs = near_pairs((own @ own.T).float(), len(own) if self.training else _NEIGHBOURS)
        return Comparison(len(own), pairs, [cosines(block, pairs) for block in blocks])

    def forward(self, fixed: Comparison, changing: list[FeatureBlock]) -> Tensor:
        """The logit of each pair: (mentions, mentions)."""
        features = torch.stack([*fixed.columns, *(cosines(b, fixed.pairs) for b in changing)]).T
        scores = _GAIN * (self.direct(features) + self.output(self.hidden(features).relu())).float()
        table = scores.new_full((fixed.mentions, fixed.mentions), _FAR_LOGIT)
        first, second = fixed.pairs
        table[first, second] = table[second, first] = scores[:, 0]
        return table


def near_pairs(table: Tensor, neighbours: int) -> tuple[Tensor, Tensor]:
    """Each pair once, if it is alike, or if either mention is among the other's nearest."""
    least = table.topk(min(neighbours, len(table)), sorted=False).values.amin(1, keepdim=True)
    near = table >= least.clamp(max=_ALIKE)
    first, second = (near | near.T).triu(1).nonzero().T
    return first, second


def cosines(block: FeatureBlock, pairs: tuple[Tensor, Tensor]) -> Tensor:
    """Zero where either vector is zero."""
    rows = normalize(block.vectors, dim=1)
    first, second = pairs if block.row_of is None else (block.row_of[side] for side in pairs)
    return (rows @ rows.T).float().flatten().index_select(0, first * len(rows) + second)
