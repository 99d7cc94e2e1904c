"""Checking a collection's documents, before any long work starts."""

from collections.abc import Iterable

from hgcn.records.document import Document
from hgcn.records.jsonl import Entry, check_documents, check_mentions
from hgcn.runtime.errors import InputError

MOST_CHARACTERS = 5_000_000
MOST_DOCUMENTS = 100_000


def check_entries(entries: Iterable[Entry]) -> list[Document]:
    documents: list[Document] = []
    for source, document in check_documents(entries):
        _check(document, source)
        if len(documents) == MOST_DOCUMENTS:
            raise InputError(source, f"past the limit of {MOST_DOCUMENTS:,} documents")
        documents.append(document)
    return documents


def _check(document: Document, source: str) -> None:
    if len(document.text) > MOST_CHARACTERS:
        cause = f"{len(document.text):,} characters, past the limit of {MOST_CHARACTERS:,}"
        raise InputError(source, cause)
    check_mentions(document, source)
