"""The baseline: mentions corefer if they share a topic and a head lemma."""

from hgcn.records.annotation import Annotation
from hgcn.records.document import Document
from hgcn.records.results import ClusterNames


def cluster_by_lemma(
    documents: list[Document], annotations: list[Annotation], topic_of: list[str]
) -> list[Document]:
    name = ClusterNames()
    return [
        d.labelled(topic, d.mentions, [name(m.kind, (topic, a.head_lemma(m))) for m in a.mentions])
        for d, a, topic in zip(documents, annotations, topic_of, strict=True)
    ]
