"""The detector: for each span, whether it is an event, an entity or neither."""

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, pad

from hgcn.corpus.document import KINDS
from hgcn.detection.spans import BUCKETS, LONGEST, Spans

_WIDTH = 256
_SPAN_WIDTH = 96
_DROPOUT = 0.3


class SpanScorer(nn.Module):
    word_mean: Tensor
    word_scale: Tensor

    def __init__(self, word_width: int) -> None:
        super().__init__()
        self.register_buffer("word_mean", torch.zeros(word_width))
        self.register_buffer("word_scale", torch.ones(word_width))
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
        words = self._drop((spans.vectors.float() - self.word_mean) / self.word_scale)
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
