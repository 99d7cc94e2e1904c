"""A title for each story."""

from collections.abc import Mapping

from hgcn.annotation.normalisation import one_line
from hgcn.records.results import Cluster, ResolvedDocument

_TITLE_CHARACTERS = 110


def story_title(documents: list[ResolvedDocument], clusters: Mapping[str, Cluster]) -> str:
    """Of the documents' first sentences, the one that holds most of what is widely reported."""
    openings = []
    for document in documents:
        sentences = [
            (words[0][0], words[-1][1]) for words in document.sentences[:3] if len(words) > 3
        ]
        for start, end in sentences[:1]:
            inside = {m.cluster for m in document.mentions if start <= m.start < end}
            weight = sum(clusters[cluster].sources for cluster in inside) / (end - start + 40)
            openings.append((weight, one_line(document.text[start:end])))
    title = max(openings)[1] if openings else " ".join(documents[0].text.split()) or documents[0].id
    return title if len(title) <= _TITLE_CHARACTERS else title[: _TITLE_CHARACTERS - 1] + "…"
