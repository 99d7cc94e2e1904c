"""Keys and responses, from documents and from CoNLL files."""

from collections import Counter
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import NamedTuple

from hgcn.corpora.conll import read_conll
from hgcn.evaluation.metrics import Partition, Scores, score
from hgcn.records.document import KINDS, Document, Kind, Mention, Span
from hgcn.records.jsonl import is_jsonl, read_documents
from hgcn.runtime.errors import InputError
from hgcn.runtime.notices import counted, notify


class MentionId(NamedTuple):
    document: str
    spans: tuple[Span, ...]

    @classmethod
    def of(cls, document: Document, mention: Mention) -> MentionId:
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


def score_files(key: Path, response: Path, *, singletons: bool) -> dict[str, Scores | None]:
    """Scores by kind, and None for one that the key lacks. CoNLL's one kind has the empty name."""
    pairs = _read_pairs(key, response)
    for kind, pair in pairs.items():
        has = [1 in Counter(partition.values()).values() for partition in pair]
        if singletons and all(pair) and has[0] != has[1]:
            side = key if has[0] else response
            what = f"{kind} singletons".strip()
            notify(f"Only {side} has {what}; --no-singletons drops them from both sides")
    return {
        k: score(*pair, singletons=singletons) if pair[0] else None for k, pair in pairs.items()
    }


def _read_pairs(key: Path, response: Path) -> dict[str, tuple[Partition, Partition]]:
    if is_jsonl(key) != is_jsonl(response):
        raise InputError(response, f"not the format of {key}; give two CoNLL or two JSONL files")
    if not is_jsonl(key):
        return {"": read_conll_pair(key, response)}
    documents = read_documents(key)
    if not any(mention.cluster for document in documents for mention in document.mentions):
        raise InputError(key, "no mention has a cluster, so it cannot serve as the key")
    found = read_response(response, documents, key)
    _notify_missing(response, len(documents) - len(found))
    pairs: dict[str, tuple[Partition, Partition]] = {
        kind: (partition_of(documents, kind), partition_of(found, kind)) for kind in KINDS
    }
    if repeats := sum(len(d.mentions) for d in documents) - sum(len(k) for k, _ in pairs.values()):
        notify(f"The key {key} repeats {counted(repeats, 'mention')}; the first copy counts")
    return pairs


def _notify_missing(response: Path, documents: int) -> None:
    if documents:
        notify(f"{response} lacks {counted(documents, 'document')} of the key, counted as missed")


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
    if not expected:
        raise InputError(key, "its last column marks no mention, so it cannot serve as the key")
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
    _notify_missing(response, len(keys) - len(responses))
    if repeats := sum(isinstance(mention, int) for mention in expected):
        mentions = counted(repeats, "mention")
        notify(f"The key {key} repeats {mentions}, so as in the official scorer nothing scores 100")
    return expected, found
