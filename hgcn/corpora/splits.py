"""A parsed corpus's splits, and the gold labels that training reads."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args

from hgcn.corpora.catalogue import PUBLIC, credits
from hgcn.records.annotation import Annotation
from hgcn.records.document import KINDS, Document, Kind, Split
from hgcn.records.jsonl import read_documents, read_records
from hgcn.runtime.errors import InputError


def corpus_of(document: Document) -> str:
    """The name of the document's corpus, or "" when the run has only one."""
    extra = document.model_extra or {}
    name = str(extra.get("corpus", ""))
    # A lone corpus's fields pass through, and one of them may be called `corpus`.
    return name if name in PUBLIC or "exhaustive" in extra else ""


def exhaustive_kinds(document: Document) -> tuple[Kind, ...]:
    """The kinds whose every mention inside `annotated` is marked: the rest are negatives."""
    if (name := corpus_of(document)) in PUBLIC:
        return PUBLIC[name].exhaustive
    return tuple((document.model_extra or {})["exhaustive"]) if name else KINDS


def marks_incidents(document: Document) -> bool:
    """Whether the gold `topic` is one incident, and so a label for the story model."""
    name = corpus_of(document)
    return name not in PUBLIC or PUBLIC[name].marks_incidents


def gold_topics(documents: list[Document], source: Path) -> list[str]:
    if lacking := [document.id for document in documents if document.topic is None]:
        raise InputError(source, f"the training document {lacking[0]} has no topic")
    return [str(document.topic) for document in documents]


def describe_corpus(documents: list[Document]) -> dict[str, Any]:
    """The counts of each split, and for a list of corpora each one's counts and credit."""
    corpora: dict[str, Any] = {}
    for name in filter(None, dict.fromkeys(map(corpus_of, documents))):
        counts = count_splits([d for d in documents if corpus_of(d) == name])
        corpora[name] = next((credit._asdict() for credit in credits([name])), {}) | counts
    return count_splits(documents) | ({"corpora": corpora} if corpora else {})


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
