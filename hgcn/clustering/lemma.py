"""The baseline: mentions corefer if they share a topic and a head lemma."""

from hgcn.annotation.records import Annotation


def cluster_by_lemma(
    annotations: list[Annotation], topic_of: list[str]
) -> dict[tuple[int, int], tuple[str, str]]:
    return {
        (index, number): (topic_of[index], annotation.head_lemma(mention))
        for index, annotation in enumerate(annotations)
        for number, mention in enumerate(annotation.mentions)
    }
