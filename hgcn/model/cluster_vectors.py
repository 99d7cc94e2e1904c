"""Cluster vectors: how the current entity clusters inform events, and the reverse."""

import torch
from torch import Tensor

from hgcn.model.pair_scorer import FeatureBlock
from hgcn.runtime.tensors import group_means


def cluster_vectors(
    other_heads: Tensor, other_clusters: Tensor, links: Tensor, *, mentions: int
) -> FeatureBlock:
    """For one role: the mean head vector of the linked mention's cluster, or zero with no link.

    `links` is (2, L): a mention, and one of the other kind. Several fillers are averaged.
    """
    own, other = links
    centroids = group_means(other_heads, other_clusters, len(other_heads))
    linked, row_of_link = own.unique(return_inverse=True)
    # The extra last row stays zero, and serves every mention with no link.
    vectors = group_means(centroids[other_clusters[other]], row_of_link, len(linked) + 1)
    row_of = own.new_full((mentions,), len(linked))
    row_of[linked] = torch.arange(len(linked), device=own.device)
    return FeatureBlock(vectors, row_of)
