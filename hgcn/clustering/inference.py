"""Running a network over topics, with no learning."""

from collections.abc import Iterable, Mapping
from functools import partial

import torch

from hgcn.clustering.agglomerative import Labels
from hgcn.clustering.algorithm1 import Resolution, alternate
from hgcn.corpus.document import Kind, Place
from hgcn.hardware import Hardware
from hgcn.model.network import HGCN
from hgcn.model.topic import Topic


@torch.no_grad()
def resolve_topics(
    network: HGCN, topics: list[Topic], thresholds: Mapping[Kind, float], hardware: Hardware
) -> list[Resolution]:
    network.eval()
    resolutions = []
    with hardware.autocast():
        for topic in topics:
            score_pairs = partial(network, topic, network.encode(topic))
            rounds = network.params.max_rounds
            resolutions.append(alternate(topic, score_pairs, thresholds, max_rounds=rounds))
    return resolutions


def by_place(
    topics: list[Topic], kind: Kind, clusters: Iterable[Labels]
) -> dict[Place, tuple[int, int]]:
    """Each mention's topic, and its cluster there."""
    return {
        place: (number, label)
        for number, (topic, labels) in enumerate(zip(topics, clusters, strict=True))
        for place, label in zip(topic.mentions[kind].places, labels.tolist(), strict=True)
    }
