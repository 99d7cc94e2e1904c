"""Scores of the steps before clustering."""

from hgcn.annotation.detector import Detector
from hgcn.encoders.features import Features
from hgcn.evaluation.metrics import Score, link_score
from hgcn.records.annotation import Annotation
from hgcn.records.document import Document


def within_document_links(pairs: list[tuple[Document, Annotation]]) -> dict[str, float]:
    key, response = {}, {}
    for document, annotation in pairs:
        for number, mention in enumerate(document.mentions):
            if mention.kind == "entity":
                key[document.id, number] = (document.id, mention.cluster or number)
                response[document.id, number] = (document.id, annotation.initial_clusters[number])
    return link_score(key, response).as_json()


def span_scores(
    detector: Detector, annotations: list[Annotation], features: Features
) -> dict[str, dict[str, float]]:
    """A mention is found if its kind, its first word and its last are right."""
    key, found = set(), set()
    for a in annotations:
        key |= {(m.kind, a.fingerprint, a.span(m)) for m in a.mentions if m.sentence in a.complete}
        detected = detector.detect(a, features[a.fingerprint].detection)
        found |= {(m.kind, a.fingerprint, a.span(m)) for m in detected}
    scores: dict[str, dict[str, float]] = {}
    for kind in detector.settings.thresholds:
        both, *sides = (sum(m[0] == kind for m in side) for side in (key & found, key, found))
        scores[kind] = Score(*(100 * both / max(side, 1) for side in sides)).as_json()
    return scores
