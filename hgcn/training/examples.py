"""Topics together with their gold clusters."""

from dataclasses import dataclass
from pathlib import Path

from hgcn.annotation.records import Annotation
from hgcn.corpus.document import KINDS, Document, Kind
from hgcn.errors import InputError
from hgcn.model.topic import Place, Topic


@dataclass(frozen=True)
class Examples:
    topics: list[Topic]
    gold: dict[Kind, dict[Place, int]]


def gold_clusters(documents: list[Document]) -> dict[Kind, dict[Place, int]]:
    """A mention with no cluster is a singleton."""
    numbers: dict[str | Place, int] = {}
    gold: dict[Kind, dict[Place, int]] = {kind: {} for kind in KINDS}
    for index, document in enumerate(documents):
        for number, mention in enumerate(document.mentions):
            cluster = mention.cluster or (index, number)
            gold[mention.kind][index, number] = numbers.setdefault(cluster, len(numbers))
    return gold


def gold_topics(documents: list[Document], source: Path) -> list[str]:
    if lacking := [document.id for document in documents if document.topic is None]:
        raise InputError(source, f"the training document {lacking[0]} has no topic")
    return [str(document.topic) for document in documents]


def with_gold_entities(annotation: Annotation, document: Document) -> Annotation:
    """Training starts from the gold within-document entity clusters."""
    first: dict[str, int] = {}
    clusters = [
        first.setdefault(m.cluster, number) if m.kind == "entity" and m.cluster else number
        for number, m in enumerate(document.mentions)
    ]
    return annotation.model_copy(update={"initial_clusters": clusters})
