"""A pair scorer that sees how alike two mentions are, and never what they are.

With no raw vector to recognise a training topic by, what it learns carries over to new topics.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from hgcn.model.pair_scorer import Block

# Cosines are small numbers, and the learning rate is shared with the GCNs.
_GAIN = 10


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

    def forward(self, blocks: list[Block]) -> Tensor:
        """The logit of each pair: (mentions, mentions)."""
        features = torch.stack([cosines(block) for block in blocks], dim=2)
        if self.training:
            # The encoder has learnt the training labels, so its cosines there are too good.
            features = features + torch.randn_like(features[..., :1]) * features.new_tensor(
                self.noise
            )
        logits = self.direct(features) + self.output(self.hidden(features).relu())
        return _GAIN * logits.squeeze(-1).float()


def cosines(block: Block) -> Tensor:
    """Zero where either vector is zero."""
    rows = normalize(block.vectors, dim=1)
    table = (rows @ rows.T).float()
    if block.row_of is None:
        return table
    return table.index_select(0, block.row_of).index_select(1, block.row_of)
