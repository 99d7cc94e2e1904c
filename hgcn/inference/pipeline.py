"""All the long work on one chunk: parse and encode, detect, link roles and E⁰, and cluster."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated

import torch
from pydantic import Field

from hgcn.annotation.annotator import MentionAnnotator
from hgcn.annotation.detector import Detector
from hgcn.annotation.names import Profile
from hgcn.annotation.proper_names import add_proper_names
from hgcn.encoders.encoder import unit_embeddings
from hgcn.inference.chunks import Chunk
from hgcn.inference.merging import cluster_facts
from hgcn.inference.predictions import ChunkResult, Link, Summary, predicted_mentions
from hgcn.inference.sources import Source
from hgcn.model.algorithm1 import resolve_batch
from hgcn.model.batch import build_batch
from hgcn.model.confidence import confidences, without_doubtful, without_weak_joins
from hgcn.model.mention_features import LEAD_SENTENCES
from hgcn.model.trained import TrainedModel
from hgcn.records.annotation import AnnotatedMention, Annotation
from hgcn.records.document import KINDS, Kind, MentionIndex
from hgcn.records.vectors import LayerOutputs
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.params import Params
from hgcn.runtime.tensors import group_means


class PredictParams(Params):
    link_names: bool
    least_confidence: dict[Kind, Annotated[float, Field(ge=0, le=1)]] = {}
    least_unnamed: float = Field(0, ge=0, le=1)


@dataclass(frozen=True)
class Pipeline:
    """It keeps nothing between chunks, so they may be done in any order, anywhere."""

    source: Source
    detector: Detector
    annotator: MentionAnnotator
    model: TrainedModel
    params: PredictParams
    hardware: Hardware

    def __post_init__(self) -> None:
        self.model.network.to(self.hardware.device)

    def __call__(self, chunk: Chunk) -> ChunkResult:
        annotations, vectors = [], {}
        for passage, (parsed, outputs) in zip(chunk.passages, self.source(chunk), strict=True):
            spans = passage.segments.mention_spans
            if not passage.segments.given:
                spans = self.detector.detect(parsed, outputs.detection)
                if "entity" in self.detector.settings.thresholds:
                    spans = add_proper_names(parsed, spans)
            annotations.append(self.annotator(parsed, spans))
            vectors[parsed.fingerprint] = outputs
        links, summary = self._cluster(annotations, vectors, chunk)
        if self.params.link_names:
            summary.profiles.update(_profiles(annotations, links))
        return ChunkResult(list(map(predicted_mentions, annotations, links, strict=True)), summary)

    def _cluster(
        self, annotations: list[Annotation], vectors: Mapping[str, LayerOutputs], chunk: Chunk
    ) -> tuple[list[list[Link]], Summary]:
        """The link of each mention of each passage, and what joins them to other chunks."""
        network, settings, summary = (
            self.model.network,
            self.model.settings,
            Summary({}, {}, {}, {}),
        )
        with self.hardware.device:
            batch = build_batch(
                dict(enumerate(annotations)), vectors, settings.model, settings.frequencies
            )
        prior = None if chunk.same_incident is None else torch.tensor(chunk.same_incident)
        found = resolve_batch(network, batch, settings.thresholds, prior)
        links: dict[MentionIndex, Link] = {}
        for kind in KINDS:
            labels, first = torch.from_numpy(found.clusters[kind]), summary.count
            confidence_of = partial(
                confidences,
                found.scores[kind],
                threshold=settings.thresholds[kind],
                calibration=settings.calibration[kind],
            )
            mentions = [(a, m) for a in annotations for m in a.mentions if m.kind == kind]
            if kind == "entity" and mentions and (mean := self.params.least_unnamed):
                is_anchor = torch.tensor([_is_anchor(*mention) for mention in mentions])
                documents = batch.mentions[kind].document_of.cpu()
                labels = without_weak_joins(labels, found.scores[kind], documents, is_anchor, mean)
            if least := self.params.least_confidence.get(kind):
                labels = without_doubtful(labels, confidence_of(labels), least)
            own = map(Link, (first + labels).tolist(), confidence_of(labels).tolist(), strict=True)
            links |= zip(batch.mentions[kind].indices, own, strict=True)
            summary.sizes[kind] = sizes = labels.bincount().tolist()
            if not chunk.is_whole:
                words = batch.word_vectors().split(
                    [annotation.parsed_words for annotation in annotations]
                )
                embeddings = unit_embeddings(annotations, list(words), kind, network.standardiser)
                summary.centres[kind] = group_means(embeddings.cpu(), labels, len(sizes)).half()
                summary.facts[kind] = cluster_facts(mentions, labels.tolist())
        return [
            [links[d, m] for m in range(len(a.mentions))] for d, a in enumerate(annotations)
        ], summary


def _is_anchor(annotation: Annotation, mention: AnnotatedMention) -> bool:
    """A name, or what a report opens with. The corpora teach the scorer little of the rest."""
    tag = annotation.trees[mention.sentence].tags[mention.head]
    return tag.startswith("NNP") or mention.sentence < LEAD_SENTENCES


def _profiles(annotations: list[Annotation], links: list[list[Link]]) -> dict[int, Profile]:
    members: dict[int, list[tuple[Annotation, AnnotatedMention]]] = defaultdict(list)
    for annotation, found in zip(annotations, links, strict=True):
        for mention, link in zip(annotation.mentions, found, strict=True):
            if mention.kind == "entity":
                members[link.cluster].append((annotation, mention))
    return {n: profile for n, mentions in members.items() if (profile := Profile.of(mentions))}
