"""Clustering a whole collection, a story at a time. `predict` and `resolve` both run this."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from typing import NamedTuple

import torch

from hgcn.annotation.records import Annotation, PlacedMention
from hgcn.clustering.algorithm1 import Resolution
from hgcn.clustering.centres import Centres
from hgcn.clustering.confidence import confidences
from hgcn.clustering.inference import resolve_topic
from hgcn.clustering.params import Inference
from hgcn.corpus.document import KINDS, Kind, Place
from hgcn.encoders.features import Vectors
from hgcn.encoders.mention_vectors import Standardiser
from hgcn.hardware import Hardware
from hgcn.model.topic import build_topic
from hgcn.model.trained import TrainedModel
from hgcn.naming.identities import link_names
from hgcn.naming.profiles import Profile
from hgcn.rescoring.rescorer import Rescorer


class Link(NamedTuple):
    cluster: int
    confidence: float


class Clusterer:
    """`add` each part of each story in turn. Then `identities` joins clusters across stories."""

    def __init__(
        self, model: TrainedModel, rescorer: Rescorer, inference: Inference, hardware: Hardware
    ) -> None:
        self._network, self._settings = model.network.to(hardware.device), model.settings
        self._rescorer, self._inference, self._hardware = rescorer, inference, hardware
        self._standardiser = Standardiser(
            self._network.word_mean.cpu(), self._network.word_scale.cpu()
        )
        self._story: Hashable = None
        self._centres: dict[Kind, Centres] = defaultdict(Centres)
        self._profiles: dict[int, Profile] = {}
        self._count = 0

    def add(
        self, story: Hashable, part: list[Annotation], vectors: Mapping[str, Vectors]
    ) -> list[list[Link]]:
        """The link of each mention of each document of `part`."""
        if story != self._story:
            self._story, self._centres = story, defaultdict(Centres)
        if not any(annotation.mentions for annotation in part):
            return [[] for _ in part]
        with self._hardware.device:
            topic = build_topic(
                dict(enumerate(part)), vectors, self._settings.model, self._settings.background
            )
        words = [torch.tensor(vectors[annotation.fingerprint]) for annotation in part]
        directions = {kind: self._standardiser.mentions(part, words, kind) for kind in KINDS}
        thresholds, budget = self._settings.thresholds, self._inference.rescoring_budget
        found = resolve_topic(self._network, topic, thresholds, self._hardware)
        if budget and self._rescorer.adapter.weights:
            corrections = self._rescorer.corrections(
                part, found.scores, directions, thresholds, budget=budget
            )
            found = resolve_topic(self._network, topic, thresholds, self._hardware, corrections)
        links: dict[Place, Link] = {}
        for kind in KINDS:
            links |= zip(
                topic.mentions[kind].places, self._links(found, kind, directions[kind]), strict=True
            )
        result = [[links[d, m] for m in range(len(a.mentions))] for d, a in enumerate(part)]
        if self._inference.link_names:
            self._note_names(part, result)
        return result

    def identities(self) -> dict[int, int]:
        """The clusters that turn out to be another, each with that other."""
        return link_names(self._profiles)

    def _links(self, found: Resolution, kind: Kind, directions: torch.Tensor) -> list[Link]:
        labels = torch.from_numpy(found.clusters[kind])
        clusters = self._centres[kind].match(directions, labels, self._count)
        self._count += len(clusters)
        sureness = confidences(found.scores[kind], labels, self._settings.thresholds[kind])
        return [
            Link(clusters[n], c) for n, c in zip(labels.tolist(), sureness.tolist(), strict=True)
        ]

    def _note_names(self, part: list[Annotation], links: list[list[Link]]) -> None:
        members: dict[int, list[tuple[Annotation, PlacedMention]]] = defaultdict(list)
        for annotation, found in zip(part, links, strict=True):
            for mention, link in zip(annotation.mentions, found, strict=True):
                if mention.kind == "entity":
                    members[link.cluster].append((annotation, mention))
        for cluster, mentions in members.items():
            if profile := Profile.of(mentions):
                self._profiles.setdefault(cluster, profile)
