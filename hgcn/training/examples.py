"""Topics together with their gold clusters."""

from dataclasses import dataclass

from hgcn.annotation.records import Annotation
from hgcn.corpus.document import Document, Kind, Place
from hgcn.model.topic import Topic


@dataclass(frozen=True)
class Examples:
    topics: list[Topic]
    gold: dict[Kind, dict[Place, int]]


def with_gold_entities(annotation: Annotation, document: Document) -> Annotation:
    """Training starts from the gold within-document entity clusters."""
    first: dict[str, int] = {}
    clusters = [
        first.setdefault(m.cluster, number) if m.kind == "entity" and m.cluster else number
        for number, m in enumerate(document.mentions)
    ]
    return annotation.model_copy(update={"initial_clusters": clusters})
