"""The `train-detector` stage: fit on the training split, and report on dev."""

from pathlib import Path

import torch

from hgcn.annotation.records import Annotation, read_annotations
from hgcn.corpus.jsonl import read_splits
from hgcn.detection.detector import Detector, DetectorSettings
from hgcn.detection.params import DetectorParams
from hgcn.detection.trainer import examples_of, fit
from hgcn.encoders.features import Features, read_features
from hgcn.errors import InputError
from hgcn.files import write_json
from hgcn.hardware import Hardware
from hgcn.params import read_params
from hgcn.scoring.metrics import Score


def run(
    *, params: Path, corpus: Path, annotations: Path, features: Path, detector: Path, metrics: Path
) -> None:
    chosen = read_params(params, DetectorParams)
    train, dev = read_splits(corpus, ("train", "dev")).values()
    annotated = read_annotations(annotations, train + dev)
    vectors = read_features(features, annotated, detection=True)
    if not (examples := examples_of(annotated[: len(train)], vectors)):
        raise InputError(corpus, "no training sentence is inside an `annotated` stretch")
    torch.manual_seed(chosen.seed)
    network = fit(examples, chosen.detector, Hardware.choose("fp32").device)
    kinds = sorted({mention.kind for document in train for mention in document.mentions})
    settings = DetectorSettings(
        word_width=len(network.word_mean),
        features=vectors.origin,
        thresholds=dict.fromkeys(kinds, chosen.detector.threshold),
    )
    Detector(network, settings).save(detector)
    scores = span_scores(Detector.load(detector), annotated[len(train) :], vectors)
    write_json(metrics / "detection.json", {"dev": scores})


def span_scores(
    detector: Detector, annotations: list[Annotation], features: Features
) -> dict[str, dict[str, float]]:
    """A mention is found if its kind, its first word and its last are right."""
    key, found = set(), set()
    for a in annotations:
        key |= {(m.kind, a.fingerprint, a.span(m)) for m in a.mentions if m.sentence in a.complete}
        detected = detector.detect(a, features.vectors[a.fingerprint])
        found |= {(m.kind, a.fingerprint, a.span(m)) for m, _ in detected}
    scores: dict[str, dict[str, float]] = {}
    for kind in detector.settings.thresholds:
        both, *sides = (sum(m[0] == kind for m in side) for side in (key & found, key, found))
        scores[kind] = Score(*(100 * both / max(side, 1) for side in sides)).as_json()
    return scores
