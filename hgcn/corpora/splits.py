"""A parsed corpus's splits, and the gold labels that training reads."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args

from hgcn.records.annotation import Annotation
from hgcn.records.document import KINDS, Document, Split
from hgcn.records.jsonl import read_documents, read_records
from hgcn.runtime.errors import InputError


def gold_topics(documents: list[Document], source: Path) -> list[str]:
    if lacking := [document.id for document in documents if document.topic is None]:
        raise InputError(source, f"the training document {lacking[0]} has no topic")
    return [str(document.topic) for document in documents]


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


def read_splits(path: Path, splits: Iterable[Split]) -> dict[Split, list[Document]]:
    documents = read_documents(path)
    found = {split: [d for d in documents if d.split == split] for split in splits}
    for split, members in found.items():
        if not any(document.mentions for document in members):
            raise InputError(path, f"no document with mentions has the split {split!r}")
    return found


def read_annotations(path: Path, documents: list[Document]) -> list[Annotation]:
    """The annotation of each of `documents`, in their order."""
    stored = {record.fingerprint: record for _, record in read_records(path, Annotation)}
    annotations = []
    for document in documents:
        if (annotation := stored.get(document.fingerprint())) is None:
            cause = f"made from other documents (it lacks {document.id}); rerun annotate"
            raise InputError(path, cause)
        annotations.append(annotation)
    return annotations
