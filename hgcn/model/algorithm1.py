"""Algorithm 1 of the paper, for one topic. Training and prediction both run it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import Tensor

from hgcn.model.agglomerative import Dendrogram, Labels
from hgcn.model.batch import ORDER, OTHER, TopicBatch
from hgcn.model.network import HGCN
from hgcn.records.document import Kind
from hgcn.runtime.hardware import Hardware

# Pair logits for one kind, given the other kind's clusters. In training it also takes a step.
ScorePairs = Callable[[Kind, Tensor], Tensor]
_CONFLICT = -0.5  # below zero, so that it outweighs pairs that are merely likely


@dataclass(frozen=True)
class Resolution:
    clusters: dict[Kind, Labels]
    dendrograms: dict[Kind, Dendrogram]  # of the last round
    scores: dict[Kind, Tensor]  # likewise


def alternate(
    batch: TopicBatch, score_pairs: ScorePairs, thresholds: Mapping[Kind, float], *, max_rounds: int
) -> Resolution:
    """Cluster entities, then events, until a round changes nothing."""
    initial = {kind: batch.mentions[kind].initial_clusters.cpu().numpy() for kind in ORDER}
    clusters, dendrograms, pairs = dict(initial), {}, {}
    for _ in range(max_rounds):
        before = dict(clusters)
        for kind in ORDER:
            scores = torch.zeros(len(initial[kind]), len(initial[kind]))
            others = torch.as_tensor(clusters[OTHER[kind]], device=batch.words.device)
            if len(scores) > 1:
                scores = score_pairs(kind, others).detach().sigmoid().cpu()
            # The scorer reads an ordered pair, and coreference has no order.
            pairs[kind] = (scores + scores.T) / 2
            if (conflicts := batch.mentions[kind].conflicts) is not None:
                pairs[kind][conflicts.under(others).cpu()] = _CONFLICT
            dendrograms[kind] = Dendrogram(pairs[kind].numpy(), initial[kind])
            clusters[kind] = dendrograms[kind].cut(thresholds[kind])
        if all(np.array_equal(clusters[kind], before[kind]) for kind in ORDER):
            break
    return Resolution(clusters, dendrograms, pairs)


@torch.no_grad()
def resolve_batch(
    network: HGCN, batch: TopicBatch, thresholds: Mapping[Kind, float], hardware: Hardware
) -> Resolution:
    """Algorithm 1 with no learning."""
    with hardware.autocast():
        kinds = [kind for kind in ORDER if len(batch.mentions[kind].indices) > 1]
        score_pairs = partial(network, batch, network.eval().encode(batch, kinds))
        return alternate(batch, score_pairs, thresholds, max_rounds=network.params.max_rounds)
