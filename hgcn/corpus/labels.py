"""The gold labels that training reads, and the names of predicted ones."""

from collections.abc import Hashable
from pathlib import Path

from hgcn.corpus.document import KINDS, Document, Kind, Place
from hgcn.errors import InputError


class ClusterNames:
    """Names clusters as they first appear: v1, e2, v3, with v for events and e for entities."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}

    def __call__(self, kind: Kind, cluster: Hashable) -> str:
        number = self._numbers.setdefault((kind, cluster), len(self._numbers) + 1)
        return f"{'v' if kind == 'event' else 'e'}{number}"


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
