"""TF-IDF document vectors, which stand in for the document GCN in one ablation."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

WIDTH = 2**14


def count_terms(texts: Iterable[str]) -> Tensor:
    """Hashed counts of 1- to 3-grams, so that a model needs no vocabulary: (documents, WIDTH)."""
    from sklearn.feature_extraction.text import HashingVectorizer  # slow, and seldom needed

    hashing = HashingVectorizer(
        n_features=WIDTH, ngram_range=(1, 3), alternate_sign=False, norm=None
    )
    return torch.tensor(hashing.transform(texts).toarray(), dtype=torch.float)


class TfIdf(nn.Module):
    idf: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("idf", torch.ones(WIDTH))

    def fit(self, counts: Tensor) -> None:
        self.idf = ((1 + len(counts)) / (1 + counts.count_nonzero(0))).log() + 1

    def forward(self, counts: Tensor) -> Tensor:
        return counts * self.idf
