"""A trained detector, and the file that holds it."""

from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import torch
from pydantic import BaseModel

from hgcn.annotation.records import Annotation, Mark
from hgcn.corpus.document import KINDS, Kind
from hgcn.detection.network import SpanScorer
from hgcn.detection.spans import Sentence, Spans
from hgcn.encoders.features import Origin, Vectors
from hgcn.weights import load_into, read_weights, write_weights

Detected = list[tuple[Mark, float]]  # each mention, and its probability


class DetectorSettings(BaseModel):
    version: Literal[1] = 1
    word_width: int
    features: Origin
    thresholds: dict[Kind, float]  # only for the kinds that the training corpus marks


@dataclass(frozen=True)
class Detector:
    network: SpanScorer
    settings: DetectorSettings

    def save(self, path: Path) -> None:
        write_weights(path, self.network.state_dict(), self.settings)

    @classmethod
    def load(cls, path: Path) -> "Detector":
        weights, settings = read_weights(path, DetectorSettings)
        return cls(load_into(SpanScorer(settings.word_width), weights, path), settings)

    @torch.no_grad()
    def detect(self, annotation: Annotation, vectors: Vectors) -> Detected:
        """The mentions of the `complete` sentences, in order. No two overlap."""
        if not (sentences := Sentence.all_complete(annotation, vectors)):
            return []
        spans = Spans.of(sentences, self.network.word_mean.device)
        chances = self.network.eval()(spans).softmax(2)[..., :-1] * spans.fits[..., None]
        passing = chances > chances.new_tensor([self.settings.thresholds.get(k, 1) for k in KINDS])
        candidates = zip(chances[passing].tolist(), passing.nonzero().tolist(), strict=True)
        taken: set[int] = set()
        found = []
        for chance, (start, more, kind) in sorted(candidates, reverse=True):
            if taken.isdisjoint(words := range(start, start + more + 1)):
                taken.update(words)
                at = bisect_right(spans.firsts, start) - 1
                inside = [word - spans.firsts[at] for word in words]
                found.append((Mark(KINDS[kind], sentences[at].number, inside), chance))
        return sorted(found, key=lambda pair: pair[0][1:])
