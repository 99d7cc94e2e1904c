"""Filling in the topics and splits that a user's own corpus lacks."""

import hashlib
from collections import defaultdict
from typing import get_args

from spacy.lang.en import English

from hgcn.annotation.segmentation import segment
from hgcn.records.document import Document, Split
from hgcn.runtime.errors import InputError
from hgcn.stories.collection import Collection, Comparison
from hgcn.stories.kmeans import TopicsParams
from hgcn.stories.model import StoryModel

_HELD_OUT_SHARE = 0.15  # for dev, and again for test


def complete_corpus(documents: list[Document], grouping: TopicsParams, source: object) -> None:
    """What is given stays. No story is divided between splits that are chosen here."""
    if not any(mention.cluster for document in documents for mention in document.mentions):
        raise InputError(source, "no mention has a cluster, so there is nothing to learn")
    splits = {document.split for document in documents}
    if splits != {None} and (odd := [d for d in documents if d.split not in get_args(Split)]):
        cause = (
            f"the split of {odd[0].id} is {odd[0].split!r}; give all train, dev or test, or none"
        )
        raise InputError(source, cause)
    for split in splits:
        lacking = [d for d in documents if d.split == split and d.topic is None]
        for document, label in zip(lacking, _group(lacking, grouping), strict=True):
            document.topic = f"found-{split or 'story'}-{label}"
    if splits == {None}:
        _choose_splits(documents, grouping, source)


def _group(documents: list[Document], grouping: TopicsParams) -> list[str | int]:
    """With the packaged story model, as the corpus's own is yet to be trained."""
    if not documents:
        return []
    tokenizer = English().tokenizer
    bare = [document.model_copy(update={"topic": None}) for document in documents]
    collection = Collection.of(bare, [segment(document, tokenizer) for document in bare])
    comparison = Comparison(collection, StoryModel.load())
    return comparison.labels(grouping.threshold, join_topics=False)


def _choose_splits(documents: list[Document], grouping: TopicsParams, source: object) -> None:
    labels: list[object] = [document.topic for document in documents]
    if len(set(labels)) < 3:  # then `topic` is a theme, and the stories are inside it
        labels = [*_group(documents, grouping)]
    stories = defaultdict(list)
    for document, label in zip(documents, labels, strict=True):
        stories[label].append(document)
        document.split = "train"
    marked = [story for story in stories.values() if any(d.mentions for d in story)]
    if len(marked) < 3:
        raise InputError(source, "fewer than 3 stories have mentions; give each document a `split`")
    marked.sort(key=lambda story: min(hashlib.sha256(d.text.encode()).digest() for d in story))
    count = max(1, round(_HELD_OUT_SHARE * len(marked)))
    for number, story in enumerate(marked[: 2 * count]):
        for document in story:
            document.split = "dev" if number < count else "test"
