"""Running a network over topics, with no learning."""

from collections.abc import Iterable, Mapping

import torch
from torch import Tensor

from hgcn.clustering.agglomerative import Labels
from hgcn.clustering.algorithm1 import Resolution, alternate
from hgcn.corpus.document import Kind, Place
from hgcn.hardware import Hardware
from hgcn.model.network import HGCN
from hgcn.model.topic import Topic


@torch.no_grad()
def resolve_topic(
    network: HGCN,
    topic: Topic,
    thresholds: Mapping[Kind, float],
    hardware: Hardware,
    corrections: Mapping[Kind, Tensor] | None = None,
) -> Resolution:
    """`corrections` are added to the pairs' logits."""
    with hardware.autocast():
        encoding = network.eval().encode(topic)

        def score_pairs(kind: Kind, others: Tensor) -> Tensor:
            return network(topic, encoding, kind, others).cpu() + (corrections or {}).get(kind, 0)

        return alternate(topic, score_pairs, thresholds, max_rounds=network.params.max_rounds)


def by_place(
    topics: list[Topic], kind: Kind, clusters: Iterable[Labels]
) -> dict[Place, tuple[int, int]]:
    """Each mention's topic, and its cluster there."""
    return {
        place: (number, label)
        for number, (topic, labels) in enumerate(zip(topics, clusters, strict=True))
        for place, label in zip(topic.mentions[kind].places, labels.tolist(), strict=True)
    }
