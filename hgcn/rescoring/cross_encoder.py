"""The sentence-pair cross-encoder."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from hgcn.corpus.document import KINDS, Kind
from hgcn.encoders.mention_vectors import Standardiser
from hgcn.encoders.transformer import TransformerEncoder
from hgcn.rescoring.sentences import Sentence


class Opinions(NamedTuple):
    """The cosine of mentions `first[i]` and `second[i]`. A pair may be listed many times."""

    first: Tensor
    second: Tensor
    cosines: Tensor


@dataclass(frozen=True)
class CrossEncoder:
    encoder: TransformerEncoder
    standardiser: Standardiser

    def read(self, pairs: list[tuple[Sentence, Sentence]]) -> dict[Kind, Opinions]:
        """Every two mentions of one kind in a pair of sentences, be they in one or in both."""
        encoded = self.encoder.encode_together([[a.words, b.words] for a, b in pairs])
        found: dict[Kind, list[Opinions]] = {kind: [] for kind in KINDS}
        for (a, b), words in zip(pairs, encoded, strict=True):
            for kind in KINDS:
                shifted = {m: [len(a.words) + w for w in ws] for m, ws in b.mentions[kind].items()}
                mentions = a.mentions[kind] | shifted
                vectors = self.standardiser.directions(torch.cat(words), list(mentions.values()))
                numbers = torch.tensor(list(mentions), dtype=torch.long)
                i, j = torch.triu_indices(len(numbers), len(numbers), 1)
                found[kind].append(Opinions(numbers[i], numbers[j], (vectors @ vectors.T)[i, j]))
        return {k: Opinions(*map(torch.cat, zip(*found[k], strict=True))) for k in KINDS}
