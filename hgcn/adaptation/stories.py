"""The training split as stories, with each mention's gold cluster."""

from collections import defaultdict
from pathlib import Path

import torch
from torch import Tensor

from hgcn.annotation.records import Annotation, read_annotations
from hgcn.corpus.document import Kind
from hgcn.corpus.jsonl import read_splits
from hgcn.corpus.labels import gold_clusters, gold_topics
from hgcn.parts import even_parts

Example = tuple[Annotation, list[int]]  # a document, and the gold cluster of each of its mentions
Story = list[Example]
_WORDS_A_STEP = 2000  # about 3 GB of activations


def gold_of(story: Story, kind: Kind) -> Tensor:
    """The cluster of each mention of `kind`, in order."""
    pairs = (pair for a, clusters in story for pair in zip(a.mentions, clusters, strict=True))
    return torch.tensor([cluster for mention, cluster in pairs if mention.kind == kind])


def read_stories(corpus: Path, annotations: Path) -> list[Story]:
    """A story too large for one step comes in parts."""
    documents = read_splits(corpus, ["train"])["train"]
    annotated, topic_of = read_annotations(annotations, documents), gold_topics(documents, corpus)
    gold, topics = gold_clusters(documents), defaultdict(list)
    for index, annotation in enumerate(annotated):
        if clusters := [gold[m.kind][index, n] for n, m in enumerate(annotation.mentions)]:
            topics[topic_of[index]].append((annotation, clusters))
    return [
        part
        for story in topics.values()
        for part in even_parts(story, [a.parsed_words for a, _ in story], limit=_WORDS_A_STEP)
    ]
