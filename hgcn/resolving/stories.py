"""Which story each document of a collection tells."""

from collections import defaultdict
from itertools import count

from hgcn.annotation.segments import Segments
from hgcn.corpus.document import Document
from hgcn.packaging.folder import ModelFolder
from hgcn.topics.datelines import day_of
from hgcn.topics.kmeans import group_texts


def find_stories(
    documents: list[Document], segments: list[Segments], originals: list[int], model: ModelFolder
) -> list[str]:
    """A given topic stays. The other documents are grouped, and a copy follows its original."""
    free = [n for n, document in enumerate(documents) if originals[n] == n and not document.topic]
    labels = group_texts(
        [" ".join(word for words in segments[n].sentences for word in words) for n in free],
        model.settings.topics,
        model.model.settings.background,
        dates=[day_of(documents[n]) for n in free],
    )
    taken = {document.topic for document in documents}
    unused = (name for number in count(1) if (name := f"story-{number}") not in taken)
    names: dict[int, str] = defaultdict(lambda: next(unused))
    found = {n: names[label] for n, label in zip(free, labels, strict=True)}
    return [document.topic or found[originals[n]] for n, document in enumerate(documents)]
