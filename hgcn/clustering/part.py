"""Clustering one story, or one part of a large one. `predict` and `resolve` both run this."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import torch

from hgcn.annotation.records import Annotation, PlacedMention
from hgcn.clustering.collection import Summary
from hgcn.clustering.confidence import confidences
from hgcn.clustering.inference import PairScores
from hgcn.clustering.params import Inference
from hgcn.corpus.document import KINDS, Place
from hgcn.encoders.features import Vectors
from hgcn.encoders.mention_vectors import Standardiser
from hgcn.hardware import Hardware
from hgcn.model.topic import build_topic
from hgcn.model.trained import TrainedModel
from hgcn.naming.profiles import Profile
from hgcn.pooling import group_means
from hgcn.rescoring.rescorer import Rescorer


class Link(NamedTuple):
    cluster: int  # from 0 in each part, a kind at a time
    confidence: float


class Clusterer:
    """It keeps nothing between parts, so they may be done in any order, anywhere."""

    def __init__(self, model: TrainedModel, rescorer: Rescorer, hardware: Hardware) -> None:
        self._network, self._settings = model.network.to(hardware.device), model.settings
        self._rescorer, self._hardware = rescorer, hardware
        self._standardiser = Standardiser(
            self._network.word_mean.cpu(), self._network.word_scale.cpu()
        )

    def cluster(
        self, part: list[Annotation], vectors: Mapping[str, Vectors], inference: Inference
    ) -> tuple[list[list[Link]], Summary]:
        """The link of each mention of each document, and what joins them to other parts."""
        if not any(annotation.mentions for annotation in part):
            return [[] for _ in part], Summary({}, {}, {})
        with self._hardware.device:
            topic = build_topic(
                dict(enumerate(part)), vectors, self._settings.model, self._settings.background
            )
        words = [torch.tensor(vectors[annotation.fingerprint]) for annotation in part]
        directions = {kind: self._standardiser.mentions(part, words, kind) for kind in KINDS}
        thresholds, budget = self._settings.thresholds, inference.rescoring_budget
        scores = PairScores(self._network, topic, self._hardware)
        found = scores.resolve(thresholds)
        if budget and self._rescorer.adapter.weights:
            corrections = self._rescorer.corrections(
                part, found.scores, directions, thresholds, budget=budget
            )
            found = scores.resolve(thresholds, corrections)
        links: dict[Place, Link] = {}
        summary = Summary({}, {}, {})
        for kind in KINDS:
            labels, first = torch.from_numpy(found.clusters[kind]), summary.count
            sureness = confidences(found.scores[kind], labels, thresholds[kind])
            found_links = map(Link, (first + labels).tolist(), sureness.tolist())
            links |= zip(topic.mentions[kind].places, found_links, strict=True)
            summary.sizes[kind] = sizes = labels.bincount().tolist()
            summary.centres[kind] = group_means(directions[kind], labels, len(sizes)).half()
        result = [[links[d, m] for m in range(len(a.mentions))] for d, a in enumerate(part)]
        if inference.link_names:
            summary.profiles.update(_profiles(part, result))
        return result, summary


def _profiles(part: list[Annotation], links: list[list[Link]]) -> dict[int, Profile]:
    members: dict[int, list[tuple[Annotation, PlacedMention]]] = defaultdict(list)
    for annotation, found in zip(part, links, strict=True):
        for mention, link in zip(annotation.mentions, found, strict=True):
            if mention.kind == "entity":
                members[link.cluster].append((annotation, mention))
    return {n: profile for n, mentions in members.items() if (profile := Profile.of(mentions))}
