"""Turning tables of rows into checked documents, before any long work starts."""

from collections.abc import Iterable

from hgcn.formats.columns import Columns
from hgcn.formats.own_outputs import forget_found
from hgcn.records.document import Document
from hgcn.records.jsonl import Entry, check_documents, check_mentions
from hgcn.runtime.errors import InputError
from hgcn.runtime.notices import notify

MOST_CHARACTERS = 5_000_000
MOST_DOCUMENTS = 100_000


def take_in(tables: Iterable[list[Entry]], columns: Columns) -> list[tuple[Entry, Document]]:
    """A table is one file's rows, whose dates share an order."""
    entries: list[Entry] = []
    for table in tables:
        if len(entries) + len(table) > MOST_DOCUMENTS:
            raise too_many(table[MOST_DOCUMENTS - len(entries)].source)
        entries += columns.read(table)
    columns.check_named()
    entries = forget_found(entries, columns.notices)
    documents = [_checked(document, source) for source, document in check_documents(entries)]
    for notice in columns.notices:
        notify(notice)
    return list(zip(entries, documents, strict=True))


def too_many(source: str) -> InputError:
    return InputError(source, f"past the limit of {MOST_DOCUMENTS:,} documents")


def _checked(document: Document, source: str) -> Document:
    if len(document.text) > MOST_CHARACTERS:
        cause = f"{len(document.text):,} characters, past the limit of {MOST_CHARACTERS:,}"
        raise InputError(source, cause)
    check_mentions(document, source)
    return document
