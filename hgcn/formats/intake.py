"""Turning tables of rows into checked documents, before any long work starts."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from hgcn.formats.columns import Columns
from hgcn.formats.own_outputs import forget_found
from hgcn.records.document import Document
from hgcn.records.jsonl import Entry, check_documents, check_mentions, check_record
from hgcn.runtime.errors import InputError
from hgcn.runtime.notices import notify
from hgcn.runtime.streams import Spool

MOST_CHARACTERS = 5_000_000
MOST_DOCUMENTS = 100_000


def take_in(
    tables: Iterable[Iterable[Entry]],
    columns: Columns,
    *,
    lasting_ids: bool = False,
    spool: Callable[[Iterable[Any]], Sequence[Any]] = Spool,
) -> Sequence[tuple[str, Document]]:
    """Each document with its entry's default id. A table is one file's rows, with one date order.

    A position means another document tomorrow, so with `lasting_ids` its content names it.
    """
    room = iter(range(MOST_DOCUMENTS))

    def limited(table: Iterable[Entry]) -> Iterator[Entry]:
        for entry in table:
            if next(room, None) is None:
                raise too_many(entry.source)
            yield entry

    entries = spool(entry for table in tables for entry in columns.read(limited(table), spool))
    columns.check_named()
    kept = forget_found(entries, columns.notices)
    checked = check_documents(_with_lasting_ids(kept) if lasting_ids else kept)
    taken = spool((entry.default_id, _checked(d, entry.source)) for entry, d in checked)
    for notice in columns.notices:
        notify(notice)
    return taken


def too_many(source: str) -> InputError:
    return InputError(source, f"past the limit of {MOST_DOCUMENTS:,} documents")


def _with_lasting_ids(entries: Iterable[Entry]) -> Iterator[Entry]:
    seen = set()
    for entry in entries:
        document = check_record(entry.fields, Document, entry.source)
        if not document.id and not entry.is_file:
            content = document.text, document.title, document.day, document.outlet, document.url
            id = f"doc-{hashlib.sha256(repr(content).encode()).hexdigest()[:12]}"
            if id in seen:
                continue
            seen.add(id)
            document = document.model_copy(update={"id": id})
        yield entry._replace(fields=document)


def _checked(document: Document, source: str) -> Document:
    if len(document.text) > MOST_CHARACTERS:
        cause = f"{len(document.text):,} characters, past the limit of {MOST_CHARACTERS:,}"
        raise InputError(source, cause)
    check_mentions(document, source)
    return document
