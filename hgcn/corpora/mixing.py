"""Several corpora as one."""

from collections import Counter
from typing import get_args

from hgcn.corpora.catalogue import PUBLIC
from hgcn.records.document import KINDS, Document, Split
from hgcn.runtime.errors import InputError


def mix(corpora: dict[str, list[Document]], *, first: str) -> list[Document]:
    """No id or topic is shared by two corpora, and no chain by two corpora or two splits.

    The `first` leads, as a model follows its conventions. The others come in order of name.
    """
    names = sorted(corpora, key=lambda name: (name != first, name))
    documents = [document for name in names for document in _scoped(name, corpora[name])]
    for split in get_args(Split):
        if not any(document.mentions for document in documents if document.split == split):
            cause = f"no {split} split; list a corpus that has one too, such as ECB+"
            raise InputError(", ".join(corpora), cause)
    return documents


def _scoped(name: str, documents: list[Document]) -> list[Document]:
    [(commonest, uses)] = Counter(d.id for d in documents).most_common(1) or [("", 0)]
    if uses != 1:
        raise InputError(name, f"the id {commonest!r} is used twice" if uses else "no documents")
    fields: dict[str, object] = {"corpus": name}
    if name not in PUBLIC:
        marked = {mention.kind for document in documents for mention in document.mentions}
        fields["exhaustive"] = [kind for kind in KINDS if kind in marked]
    scoped = []
    for document in documents:
        if document.topic is None:
            raise InputError(name, f"the document {document.id} has no topic")
        prefix = f"{name}/{document.split}/"
        mentions = [
            m.model_copy(update={"cluster": prefix + m.cluster}) if m.cluster else m
            for m in document.mentions
        ]
        names = {"id": f"{name}/{document.id}", "topic": f"{name}/{document.topic}"}
        scoped.append(document.model_copy(update=fields | names | {"mentions": mentions}))
    return scoped
