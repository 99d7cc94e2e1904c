"""A pair scorer that sees how alike two mentions are, and never what they are.

With no raw vector to recognise a training topic by, what it learns carries over to new topics.
"""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from hgcn.model.pair_scorer import Block

# Cosines are small numbers, and the learning rate is shared with the GCNs.
_GAIN = 10
_NEIGHBOURS = 64
_ALIKE = 0.25
_FAR_LOGIT = -8.0


class SimilarityScorer(nn.Module):
    """logit = a linear function plus a two-layer network, both of the cosines of each block."""

    def __init__(self, *, noise: list[float], hidden_width: int) -> None:
        """`noise` is, for each block, how much training blurs its cosine."""
        super().__init__()
        blocks, self.noise = len(noise), noise
        self.direct = nn.Linear(blocks, 1)
        self.hidden = nn.Linear(blocks, hidden_width)
        self.output = nn.Linear(hidden_width, 1, bias=False)
        # Training starts from the first block's cosine alone.
        nn.init.zeros_(self.output.weight)
        nn.init.zeros_(self.direct.weight)
        self.direct.weight.data[0, 0] = 1
        nn.init.constant_(self.direct.bias, -0.5)

    def given(self, blocks: list[Block]) -> Callable[[list[Block]], Tensor]:
        """`forward` as a function of the blocks that follow these.

        Outside training, only near neighbours by the first block are scored.
        """
        if self.training:
            return lambda more: self(blocks + more)
        own = cosines(blocks[0])
        pairs = first, second = near_pairs(own)
        known = [own[pairs], *(cosines(block, pairs) for block in blocks[1:])]

        def score(more: list[Block]) -> Tensor:
            features = torch.stack([*known, *(cosines(block, pairs) for block in more)]).T
            logits = torch.full_like(own, _FAR_LOGIT)
            logits[first, second] = logits[second, first] = self._logits(features)
            return logits

        return score

    def forward(self, blocks: list[Block]) -> Tensor:
        """The logit of each pair: (mentions, mentions)."""
        features = torch.stack([cosines(block) for block in blocks], dim=2)
        if self.training:
            # The encoder has learnt the training labels, so its cosines there are too good.
            noise = torch.randn_like(features[..., :1]) * features.new_tensor(self.noise)
            features = features + noise
        return self._logits(features)

    def _logits(self, features: Tensor) -> Tensor:
        logits = self.direct(features) + self.output(self.hidden(features).relu())
        return _GAIN * logits.squeeze(-1).float()


def near_pairs(table: Tensor) -> tuple[Tensor, Tensor]:
    """Each pair once, if it is alike, or if either mention is among the other's nearest."""
    least = table.topk(min(_NEIGHBOURS, len(table)), sorted=False).values.amin(1, keepdim=True)
    near = table >= least.clamp(max=_ALIKE)
    first, second = (near | near.T).triu().nonzero().T
    return first, second


def cosines(block: Block, pairs: tuple[Tensor, Tensor] | None = None) -> Tensor:
    """Of `pairs`, or else the whole table. Zero where either vector is zero."""
    rows = normalize(block.vectors, dim=1)
    table, row_of = rows @ rows.T, block.row_of
    if pairs:
        first, second = pairs if row_of is None else (row_of[side] for side in pairs)
        return table[first, second].float()
    return (
        table.float()
        if row_of is None
        else table.float().index_select(0, row_of).index_select(1, row_of)
    )
