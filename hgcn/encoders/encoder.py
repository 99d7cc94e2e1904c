"""What every encoder offers, and what is made of its word vectors."""

from pathlib import Path
from typing import Protocol

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from hgcn.records.annotation import Annotation
from hgcn.records.document import Kind
from hgcn.records.vectors import LayerOutputs
from hgcn.runtime.tensors import Standardiser, mean_of_rows


class Encoder(Protocol):
    revision: str  # tells these weights from others of the same name
    files: Path
    precision: str

    @property
    def outputs(self) -> int:
        """1 if coreference and detection read the same vector, or else 2."""
        ...

    def encode(self, story: list[Annotation]) -> list[Tensor]:
        """For each document, its parsed sentences' words: (words, outputs × width)."""
        ...


@torch.inference_mode()
def encode_story(encoder: Encoder, story: list[Annotation]) -> list[LayerOutputs]:
    """In the precision that a features file keeps."""
    halves = (np.hsplit(words.half().numpy(), encoder.outputs) for words in encoder.encode(story))
    return [LayerOutputs(outputs[0], outputs[-1]) for outputs in halves]


def unit_embeddings(
    annotations: list[Annotation], words: list[Tensor], kind: Kind, standardiser: Standardiser
) -> Tensor:
    """The standardised vector of each mention of `kind`, at length 1: (mentions, width)."""
    means = [
        mean_of_rows(matrix.float(), [a.span_rows(m) for m in a.mentions if m.kind == kind])
        for a, matrix in zip(annotations, words, strict=True)
    ]
    return normalize(standardiser(torch.cat(means)), dim=1)
