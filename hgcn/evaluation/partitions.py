"""Keys and responses, from documents and from CoNLL files."""

from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import NamedTuple

from hgcn.corpora.conll import read_conll
from hgcn.evaluation.metrics import Partition, Scores, score
from hgcn.records.document import KINDS, Document, Kind, Mention, Span
from hgcn.records.jsonl import is_jsonl, read_documents
from hgcn.runtime.errors import InputError


class MentionId(NamedTuple):
    document: str
    spans: tuple[Span, ...]

    @classmethod
    def of(cls, document: Document, mention: Mention) -> "MentionId":
        return cls(document.id, tuple(mention.spans))


def partition_of(documents: Iterable[Document], kind: Kind) -> dict[MentionId, Hashable]:
    """A mention with no cluster is a singleton."""
    partition: dict[MentionId, Hashable] = {}
    for document in documents:
        for mention in document.mentions:
            if mention.kind == kind:
                identity = MentionId.of(document, mention)
                partition.setdefault(identity, mention.cluster or identity)
    return partition


def score_files(key: Path, response: Path, *, singletons: bool) -> dict[str, Scores]:
    """Scores by kind. CoNLL files name no kind, so theirs come under the empty name."""
    if is_jsonl(key) != is_jsonl(response):
        raise InputError(response, f"not the format of {key}; give two CoNLL or two JSONL files")
    if not is_jsonl(key):
        return {"": score(*read_conll_pair(key, response), singletons=singletons)}
    documents = read_documents(key)
    if not any(mention.cluster for document in documents for mention in document.mentions):
        raise InputError(key, "no mention has a cluster, so it cannot serve as the key")
    found = read_response(response, documents, key)
    return dict(score_documents(documents, found, singletons=singletons).items())


def score_documents(
    key: list[Document], response: list[Document], *, singletons: bool = True
) -> dict[Kind, Scores]:
    return {
        kind: score(partition_of(key, kind), partition_of(response, kind), singletons=singletons)
        for kind in KINDS
    }


def read_response(path: Path, key: list[Document], key_source: object) -> list[Document]:
    """Read documents whose offsets must mean the same as those of `key`."""
    response = read_documents(path)
    texts = {document.id: document.text for document in key}
    for document in response:
        if document.id not in texts:
            raise InputError(path, f"the document {document.id} is not in {key_source}")
        if document.text != texts[document.id]:
            raise InputError(path, f"the text of {document.id} differs from that in {key_source}")
    return response


def read_conll_pair(key: Path, response: Path) -> tuple[Partition, Partition]:
    """Mentions are matched by position. Repeated ones count as in the official scorer."""
    keys, responses = read_conll(key), read_conll(response)
    expected: dict[Hashable, Hashable] = {}
    for name, document in keys.items():
        for chain, spans in document.chains.items():
            for span in spans:
                if (name, span) in expected:
                    # Only the last copy can be found, but the others still count against recall.
                    expected[len(expected)] = expected[name, span]
                expected[name, span] = (name, chain)
    found: dict[Hashable, Hashable] = {}
    for name, document in responses.items():
        if name not in keys:
            raise InputError(response, f"the document {name} is not in {key}")
        if document.length != keys[name].length:
            cause = f"{name} has {document.length} tokens, but {keys[name].length} in {key}"
            raise InputError(response, cause)
        for chain, spans in document.chains.items():
            for span in spans:
                found.setdefault((name, span), (name, chain))
    return expected, found
