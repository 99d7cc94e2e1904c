"""The two-layer network that scores every pair of a topic's mentions."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

# Each block of R is scaled to this length. Above 1, a step moves the product term more than the
# linear terms, which can only memorise the training topics.
BLOCK_LENGTH = 10.0


class FeatureBlock(NamedTuple):
    """Some columns of R. Mentions often share them, so each distinct row is held once."""

    vectors: Tensor  # (rows, width)
    row_of: Tensor | None = None  # (mentions,); None if each mention has its own row


class PairScorer(nn.Module):
    """logit(1, 2) = w · ReLU(W [R₁, R₂, R₁ ∘ R₂] + b) + c, without building any pair's vector."""

    def __init__(self, *, block_widths: list[int], hidden_width: int) -> None:
        super().__init__()
        self.sides = nn.ParameterList(torch.zeros(2, hidden_width, w) for w in block_widths)
        products = [torch.randn(hidden_width, w) / BLOCK_LENGTH**2 for w in block_widths]
        # Training starts from a rising function of the first block's cosine, not from noise:
        # each unit is ReLU(10 cos - b), and the logit runs from -4 to about 7.
        products[0] += 10 / BLOCK_LENGTH**2
        self.products = nn.ParameterList(products)
        self.bias = nn.Parameter(-torch.linspace(0, 5, hidden_width))
        self.output = nn.Linear(hidden_width, 1)
        nn.init.constant_(self.output.weight, 1.5 / hidden_width)
        nn.init.constant_(self.output.bias, -4)

    def forward(self, blocks: list[FeatureBlock]) -> Tensor:
        """The logit of each ordered pair: (mentions, mentions)."""
        hidden: Tensor = self.bias
        for block, sides, product in zip(blocks, self.sides, self.products, strict=True):
            rows = BLOCK_LENGTH * normalize(block.vectors, dim=1)
            first, second = rows @ sides.mT  # (rows, hidden) each
            both = rows @ (rows[:, None] * product).flatten(0, 1).T  # (rows, rows × hidden)
            pairs = first[:, None] + second + both.view(len(rows), len(rows), -1)
            if block.row_of is not None:
                pairs = pairs.index_select(0, block.row_of).index_select(1, block.row_of)
            hidden = hidden + pairs
        return self.output(hidden.relu()).squeeze(-1).float()
