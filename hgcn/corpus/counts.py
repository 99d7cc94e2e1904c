"""How much each split of a corpus holds."""

from typing import Any, get_args

from hgcn.corpus.document import KINDS, Document, Split


def count_splits(documents: list[Document]) -> dict[str, Any]:
    return {split: _count([d for d in documents if d.split == split]) for split in get_args(Split)}


def _count(documents: list[Document]) -> dict[str, Any]:
    counts: dict[str, Any] = {"documents": len(documents)}
    for kind in KINDS:
        clusters = [
            m.cluster for document in documents for m in document.mentions if m.kind == kind
        ]
        counts[kind] = {"mentions": len(clusters), "chains": len(set(clusters))}
    return counts
