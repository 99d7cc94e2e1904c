"""From word vectors to the unit vectors whose cosines the encoder is tuned on."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import normalize

from hgcn.annotation.records import Annotation
from hgcn.corpus.document import Kind
from hgcn.pooling import mean_of_rows


class Standardiser(NamedTuple):
    """A few dimensions dominate the raw vectors, and would dominate their cosines."""

    mean: Tensor
    scale: Tensor

    @classmethod
    def of(cls, sample: Tensor) -> "Standardiser":
        return cls(sample.float().mean(0), sample.float().std(0).clamp(min=1e-6))

    def directions(self, words: Tensor, groups: list[list[int]]) -> Tensor:
        """The standardised mean of each group of rows, at length 1."""
        return normalize((mean_of_rows(words.float(), groups) - self.mean) / self.scale, dim=1)

    def mentions(self, annotations: list[Annotation], words: list[Tensor], kind: Kind) -> Tensor:
        """Each mention of `kind`, in order: (mentions, width)."""
        return torch.cat(
            [
                self.directions(matrix, [a.span_rows(m) for m in a.mentions if m.kind == kind])
                for a, matrix in zip(annotations, words, strict=True)
            ]
        )
