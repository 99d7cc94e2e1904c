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


class PairScores:
    """One topic's scores. What the other kind's clusters do not change is worked out once."""

    @torch.no_grad()
    def __init__(self, network: HGCN, topic: Topic, hardware: Hardware) -> None:
        self._topic, self._hardware, self._rounds = topic, hardware, network.params.max_rounds
        with hardware.autocast():
            encoding = network.eval().encode(topic)
            self._scorings = {
                kind: network.scoring(topic, encoding, kind)
                for kind, mentions in topic.mentions.items()
                if len(mentions.places) > 1
            }

    @torch.no_grad()
    def resolve(
        self, thresholds: Mapping[Kind, float], corrections: Mapping[Kind, Tensor] | None = None
    ) -> Resolution:
        """`corrections` are added to the pairs' logits."""

        def score_pairs(kind: Kind, others: Tensor) -> Tensor:
            return self._scorings[kind](others).cpu() + (corrections or {}).get(kind, 0)

        with self._hardware.autocast():
            return alternate(self._topic, score_pairs, thresholds, max_rounds=self._rounds)


def by_place(
    topics: list[Topic], kind: Kind, clusters: Iterable[Labels]
) -> dict[Place, tuple[int, int]]:
    """Each mention's topic, and its cluster there."""
    return {
        place: (number, label)
        for number, (topic, labels) in enumerate(zip(topics, clusters, strict=True))
        for place, label in zip(topic.mentions[kind].places, labels.tolist(), strict=True)
    }
