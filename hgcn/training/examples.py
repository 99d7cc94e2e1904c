"""Annotated documents with their gold labels."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from hgcn.corpora.splits import corpus_of
from hgcn.records.annotation import Annotation
from hgcn.records.document import Document, Kind
from hgcn.runtime.batching import even_parts


class Example(NamedTuple):
    annotation: Annotation
    clusters: list[int]  # the gold one of each mention


LabelledStory = list[Example]


def stories_of(
    documents: list[Document], annotations: list[Annotation], topic_of: Sequence[str]
) -> list[LabelledStory]:
    """The documents with mentions. Order follows content, so that names cannot matter.

    A mention with no cluster is a singleton.
    """
    numbers: dict[Hashable, int] = {}
    stories = defaultdict(list)
    for index in sorted(range(len(documents)), key=lambda n: annotations[n].fingerprint):
        labels = [m.cluster or (index, n) for n, m in enumerate(documents[index].mentions)]
        if clusters := [numbers.setdefault(label, len(numbers)) for label in labels]:
            stories[topic_of[index]].append(Example(annotations[index], clusters))
    return list(stories.values())


def by_corpus(
    documents: list[Document], annotations: list[Annotation], topic_of: Sequence[str]
) -> dict[str, list[LabelledStory]]:
    """In the order in which the params list the corpora."""
    corpus = {a.fingerprint: corpus_of(d) for d, a in zip(documents, annotations, strict=True)}
    corpora: dict[str, list[LabelledStory]] = {corpus_of(document): [] for document in documents}
    for story in stories_of(documents, annotations, topic_of):
        corpora[corpus[story[0].annotation.fingerprint]].append(story)
    return corpora


def words_in(story: Iterable[Example]) -> int:
    return sum(example.annotation.parsed_words for example in story)


def packed(stories: Iterable[LabelledStory], words: int) -> list[list[LabelledStory]]:
    """Consecutive stories, until they hold so many `words`."""
    packs: list[list[LabelledStory]] = []
    for story in stories:
        if not packs or sum(map(words_in, packs[-1])) >= words:
            packs.append([])
        packs[-1].append(story)
    return packs


def in_parts(stories: Iterable[LabelledStory], words: int) -> list[LabelledStory]:
    sized = ((story, [example.annotation.parsed_words for example in story]) for story in stories)
    return [part for story, sizes in sized for part in even_parts(story, sizes, limit=words)]


def gold_of(story: LabelledStory, kind: Kind) -> Tensor:
    """The cluster of each mention of `kind`, in order."""
    pairs = (pair for a, clusters in story for pair in zip(a.mentions, clusters, strict=True))
    return torch.tensor([c for mention, c in pairs if mention.kind == kind], dtype=torch.long)


def with_gold_entities(example: Example) -> Example:
    """Training starts from the gold within-document entity clusters."""
    first: dict[int, int] = {}
    annotation, gold = example
    clusters = [
        first.setdefault(gold[number], number) if mention.kind == "entity" else number
        for number, mention in enumerate(annotation.mentions)
    ]
    return Example(annotation.model_copy(update={"initial_clusters": clusters}), gold)
