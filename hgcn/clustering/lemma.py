"""The baseline: mentions corefer if they share a topic and a head lemma."""

from hgcn.annotation.records import Annotation
from hgcn.corpus.document import Place


def cluster_by_lemma(
    annotations: list[Annotation], topic_of: list[str]
) -> dict[Place, tuple[str, str]]:
    return {
        (index, number): (topic_of[index], annotation.head_lemma(mention))
        for index, annotation in enumerate(annotations)
        for number, mention in enumerate(annotation.mentions)
    }
