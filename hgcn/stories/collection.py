"""The documents that are resolved together, and the story that each tells."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import count

from hgcn.records.annotation import Segments
from hgcn.records.document import Document
from hgcn.stories.copies import find_originals
from hgcn.stories.datelines import day_of
from hgcn.stories.kmeans import TopicsParams, group_texts
from hgcn.stories.tfidf import DocumentFrequencies


@dataclass(frozen=True)
class Collection:
    documents: list[Document]
    segments: list[Segments]
    originals: list[int]  # for each document, the one that it is a copy of, or else itself

    @classmethod
    def of(cls, documents: list[Document], segments: list[Segments]) -> "Collection":
        topics = [document.topic or None for document in documents]
        return cls(documents, segments, find_originals(segments, topics))


def find_stories(
    collection: Collection,
    params: TopicsParams,
    frequencies: DocumentFrequencies,
    *,
    k: int | None = None,
) -> list[str]:
    """A given topic stays. The other documents are grouped, and a copy follows its original."""
    documents, segments, originals = collection.documents, collection.segments, collection.originals
    free = [n for n, document in enumerate(documents) if originals[n] == n and not document.topic]
    texts = [" ".join(word for words in segments[n].sentences for word in words) for n in free]
    labels = group_texts(
        texts, params, frequencies, k=k, dates=[day_of(documents[n]) for n in free]
    )
    taken = {document.topic for document in documents}
    unused = (name for number in count(1) if (name := f"story-{number}") not in taken)
    names: dict[int, str] = defaultdict(lambda: next(unused))
    found = {n: names[label] for n, label in zip(free, labels, strict=True)}
    return [document.topic or found[originals[n]] for n, document in enumerate(documents)]


def held_out_collection(documents: list[Document], segments: list[Segments]) -> Collection:
    """As a user would bring them, with no gold topic."""
    return Collection.of([d.model_copy(update={"topic": None}) for d in documents], segments)
