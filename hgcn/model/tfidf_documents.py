"""TF-IDF document vectors, which stand in for the document GCN in one ablation."""

from collections.abc import Iterable

import torch
from scipy.sparse import csr_matrix, vstack
from torch import Tensor, nn

from hgcn.stories.tfidf import idf, tfidf

TFIDF_WIDTH = 2**14


def count_ngrams(texts: Iterable[str]) -> csr_matrix:
    """Hashed 1- to 3-grams, so that a model needs no vocabulary: (documents, TFIDF_WIDTH)."""
    from sklearn.feature_extraction.text import HashingVectorizer  # slow, and seldom needed

    hashing = HashingVectorizer(
        n_features=TFIDF_WIDTH, ngram_range=(1, 3), alternate_sign=False, norm=None
    )
    return hashing.transform(texts)


class TfIdfDocuments(nn.Module):
    idf: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("idf", torch.ones(TFIDF_WIDTH))

    def fit(self, batches: list[csr_matrix]) -> None:
        counts = vstack(batches)
        self.idf = self.idf.new_tensor(idf(counts.getnnz(0), counts.shape[0]) + 1)

    def forward(self, counts: csr_matrix) -> Tensor:
        return self.idf.new_tensor(tfidf(counts, self.idf.cpu().numpy()).toarray())
