"""A pair scorer that sees how alike two mentions are, and never what they are.

With no raw vector to recognise a training topic by, what it learns carries over to new topics.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from hgcn.model.pair_features import Comparison, cosines
from hgcn.model.pair_scorer import FeatureBlock

# Cosines are small numbers, and the learning rate is shared with the GCNs.
_GAIN = 10
_FAR_LOGIT = -8.0
_SHARED_DEPENDENTS = 0.05
_BARE_VERBS = 0.15  # the extra cosine asked of two verbs whose dependents have no word in common


class SimilarityScorer(nn.Module):
    """logit = a linear function plus a two-layer network, both of the named features."""

    def __init__(self, *, features: Sequence[str], hidden_width: int) -> None:
        super().__init__()
        self.features = features
        self.direct = nn.Linear(len(features), 1)
        self.hidden = nn.Linear(len(features), hidden_width)
        self.output = nn.Linear(hidden_width, 1, bias=False)
        # Training starts from the spans' cosine alone.
        nn.init.zeros_(self.output.weight)
        nn.init.zeros_(self.direct.weight)
        self.direct.weight.data[0, features.index("span")] = 1
        nn.init.constant_(self.direct.bias, -0.5)

    def forward(self, comparison: Comparison, blocks: dict[str, FeatureBlock]) -> Tensor:
        """The logit of each pair: (mentions, mentions). Each block of R(m) adds its cosine."""
        _, pairs, columns = comparison
        columns = columns | {name: cosines(block, pairs) for name, block in blocks.items()}
        with torch.autocast(pairs[0].device.type, enabled=False):  # bf16 would tie many pairs
            features = torch.stack([columns[name] for name in self.features]).T
            scores = _GAIN * (self.direct(features) + self.output(self.hidden(features).relu()))
        return _table(comparison, scores[:, 0])


def event_ceilings(comparison: Comparison, even_odds: float) -> Tensor:
    """The highest logit of two events, unless they are in one document or both in a lead.

    The corpora mark few sentences beyond the lead, so the scorer seldom meets two unrelated uses of
    one verb, and links them. The encoder's cosine tells them apart better.
    """
    columns = comparison.columns
    is_bare = columns["both verb"] * (columns["dependents tfidf"] < _SHARED_DEPENDENTS)
    ceilings = _GAIN * (columns["span"] - even_odds - _BARE_VERBS * is_bare)
    is_familiar = columns["same document"] + columns["both in the lead"] > 0
    return _table(comparison, ceilings.masked_fill(is_familiar, torch.inf))


def _table(comparison: Comparison, logits: Tensor) -> Tensor:
    mentions, pairs, _ = comparison
    table = logits.new_full((mentions, mentions), _FAR_LOGIT)
    table[pairs] = table[pairs[::-1]] = logits
    return table
