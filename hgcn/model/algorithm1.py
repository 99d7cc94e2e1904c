"""Algorithm 1 of the paper, for one topic. Training and prediction both run it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from hgcn.model.agglomerative import Dendrogram, Labels
from hgcn.model.antecedents import AntecedentClustering
from hgcn.model.batch import ORDER, OTHER, Mentions, TopicBatch
from hgcn.model.network import HGCN
from hgcn.records.document import Kind

# Pair logits for one kind, given the other kind's clusters. In training it also takes a step.
ScorePairs = Callable[[Kind, Tensor], Tensor]
_SURE_INCIDENT = 0.5
_CONFLICT = -1e9  # so low that no mean over two clusters can outvote it


@dataclass(frozen=True)
class Resolution:
    clusters: dict[Kind, Labels]
    dendrograms: dict[Kind, Dendrogram | AntecedentClustering]  # of the last round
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
            others = torch.as_tensor(
                clusters[OTHER[kind]], device=batch.mentions[kind].initial_clusters.device
            )
            if len(scores) > 1:
                scores = score_pairs(kind, others).detach().sigmoid().cpu()
            # The scorer reads an ordered pair, and coreference has no order.
            pairs[kind] = (scores + scores.T) / 2
            if (conflicts := batch.mentions[kind].conflicts) is not None:
                pairs[kind][conflicts.under(others).cpu()] = _CONFLICT
            dendrograms[kind] = _clustering(pairs[kind], batch.mentions[kind])
            clusters[kind] = dendrograms[kind].cut(thresholds[kind])
        if all(np.array_equal(clusters[kind], before[kind]) for kind in ORDER):
            break
    return Resolution(clusters, dendrograms, pairs)


def _clustering(scores: Tensor, mentions: Mentions) -> Dendrogram | AntecedentClustering:
    if mentions.pronouns is None:
        return Dendrogram(scores.numpy(), mentions.initial_clusters.cpu().numpy())
    pronouns, documents = mentions.pronouns.cpu().numpy(), mentions.document_of.cpu().numpy()
    return AntecedentClustering(scores.numpy(), pronouns, documents)


@torch.no_grad()
def resolve_batch(
    network: HGCN,
    batch: TopicBatch,
    thresholds: Mapping[Kind, float],
    same_incident: Tensor | None = None,
) -> Resolution:
    """Algorithm 1 with no learning. `same_incident` is a probability for each pair of documents.

    It runs in fp32: bf16 is no faster here, and its kernels take memory for each new shape.
    """
    encoding = network.eval().encode(batch)

    def score_pairs(kind: Kind, others: Tensor) -> Tensor:
        logits = network(batch, encoding, kind, others)
        if same_incident is None:
            return logits
        # The scorer learnt inside true stories, so doubt about the story lowers its odds.
        prior = (same_incident / _SURE_INCIDENT).clamp(min=0.01, max=1).log().to(logits.device)
        documents = batch.mentions[kind].document_of
        return logits + prior[documents][:, documents]

    return alternate(batch, score_pairs, thresholds, max_rounds=network.params.max_rounds)
