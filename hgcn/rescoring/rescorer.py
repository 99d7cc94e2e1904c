"""Choosing the uncertain pairs, and correcting their scores."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor

from hgcn.annotation.records import Annotation
from hgcn.corpus.document import Kind
from hgcn.encoders.adapter import Adapter
from hgcn.encoders.loading import load_transformer
from hgcn.encoders.mention_vectors import Standardiser
from hgcn.encoders.params import EncoderParams
from hgcn.hardware import Hardware
from hgcn.rescoring.cross_encoder import CrossEncoder, Opinions
from hgcn.rescoring.sentences import Sentence, sentences_of, sum_by_sentence

_DOUBT_WIDTH = 1.5  # logits from the threshold
_LEAST_DOUBT = 0.05
_GAIN = 12.0  # logits for a cosine's difference


@dataclass(frozen=True)
class Rescorer:
    adapter: Adapter
    source: object  # names the adapter in errors
    encoder: EncoderParams
    hardware: Hardware

    @cached_property
    def _reader(self) -> CrossEncoder:
        encoder = load_transformer(self.encoder, self.adapter, self.source, self.hardware)
        return CrossEncoder(
            encoder, Standardiser(*map(self.adapter.weights.__getitem__, Standardiser._fields))
        )

    @torch.no_grad()
    def corrections(
        self,
        story: list[Annotation],
        first: Mapping[Kind, Tensor],
        directions: Mapping[Kind, Tensor],
        thresholds: Mapping[Kind, float],
        *,
        budget: float,
    ) -> dict[Kind, Tensor]:
        """What to add to the logits of the `first` scores, for `budget` times the story's words."""
        doubt = {}
        for kind, scores in first.items():
            distance = scores.logit(1e-6) - torch.tensor(thresholds[kind]).logit()
            doubt[kind] = (-(distance / _DOUBT_WIDTH).square()).exp()
        sentences = sentences_of(story)
        pairs = choose_pairs(sentences, sum_by_sentence(sentences, doubt), budget=budget)
        if not pairs:
            return {}
        return {
            kind: _GAIN * changes(opinions, directions[kind])
            for kind, opinions in self._reader.read(pairs).items()
            if len(opinions.cosines)
        }


def choose_pairs(
    sentences: list[Sentence], doubt: Tensor, *, budget: float
) -> list[tuple[Sentence, Sentence]]:
    """The pairs with the most doubt for their length, while the budget lasts."""
    lengths = torch.tensor([len(sentence.words) for sentence in sentences])
    first, second = (doubt > _LEAST_DOUBT).nonzero().T
    costs = lengths[first] + lengths[second]
    order = (doubt[first, second] / costs).argsort(descending=True, stable=True)
    chosen = order[costs[order].cumsum(0) <= budget * lengths.sum()]
    return [(sentences[first[n]], sentences[second[n]]) for n in chosen]


def changes(opinions: Opinions, directions: Tensor) -> Tensor:
    """How far each pair's second cosine is from its first, or zero: (mentions, mentions)."""
    first, second, cosines = opinions
    differences = cosines - (directions @ directions.T)[first, second]
    sums, counts = torch.zeros(2, len(directions), len(directions))
    sums.index_put_((first, second), differences, accumulate=True)
    counts.index_put_((first, second), torch.ones_like(differences), accumulate=True)
    return (sums + sums.T) / (counts + counts.T).clamp(min=1)
