"""Putting documents into a store, and taking them out."""

import hashlib
import json
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from datetime import date
from difflib import SequenceMatcher
from itertools import islice

from pydantic_core import to_json

from hgcn.inference.store.database import Database
from hgcn.inference.store.packing import pack
from hgcn.inference.store.views import stored_document
from hgcn.records.annotation import Segments
from hgcn.records.document import Document, Span
from hgcn.runtime.streams import batches
from hgcn.stories.reports import draft_of

Segmenter = Callable[[list[Document]], Iterable[Segments]]
_CHARACTERS_AT_ONCE = 8_000_000
_ALIGNED_WORDS = 50_000  # of a text that has changed, as aligning can take quadratic time


def put_documents(
    db: Database, documents: Iterable[Document], segment: Segmenter, *, again: bool = False
) -> None:
    """One that is there already is passed over, unless it is to be read `again`."""
    changed = (document for document in documents if again or not _is_stored(db, document))
    for batch in batches(changed, lambda d: len(d.text) + 1000, limit=_CHARACTERS_AT_ONCE):
        for document, segments in zip(batch, segment(batch), strict=True):
            number = document_number(db, document.id)
            if not again:
                db.log("document", "replaced" if number else "new", document.id)
            if number:
                _follow_edits(db, number, document.text)
            _write(db, number, document, segments)


def remove_document(db: Database, number: int) -> None:
    db.log("document", "removed", db.one("SELECT id FROM documents WHERE number = ?", number))
    unplace(db, "original = ?1 OR number = ?1", number)
    take_out_mentions(db, "number = ?", number)
    for table in ("texts", "analyses", "boilerplate", "anchors"):
        db(f"DELETE FROM {table} WHERE document = ?", number)
    db("DELETE FROM documents WHERE number = ?", number)


def document_number(db: Database, id: str) -> int | None:
    return db.one("SELECT number FROM documents WHERE id = ?", id)


def unplace(db: Database, where: str, *values: object) -> None:
    """The documents that meet the condition wait for a story, as new ones do."""
    for table, column in (("stale_stories", "story"), ("old_turns", "turn")):
        chosen = f"SELECT {column} FROM documents WHERE ({where}) AND {column} NOT NULL"
        db(f"INSERT OR IGNORE INTO {table} {chosen}", *values)
    db(f"UPDATE documents SET turn = NULL, found = NULL, original = NULL WHERE {where}", *values)


def take_out_mentions(db: Database, where: str, *values: object) -> None:
    """Of the documents that meet the condition. Their ids wait for the mentions to come."""
    own = f"FROM mentions WHERE document IN (SELECT number FROM documents WHERE {where})"
    db(f'INSERT INTO old_mentions SELECT document, kind, start, "end", cluster {own}', *values)
    db(f"INSERT OR IGNORE INTO stale_clusters SELECT cluster {own}", *values)
    db(f"DELETE FROM roles WHERE event IN (SELECT number {own})", *values)
    db(f"DELETE {own}", *values)


def _fields(document: Document) -> str:
    fields = document.model_dump(exclude_unset=True, exclude={"text"})
    return to_json(fields, inf_nan_mode="null", bytes_mode="base64", fallback=str).decode()


def _is_stored(db: Database, document: Document) -> bool:
    query = "SELECT text, fields FROM documents JOIN texts ON document = number WHERE id = ?"
    text, fields = db(query, document.id).fetchone() or (None, "")
    return text == document.text and json.loads(fields) == json.loads(_fields(document))


def _write(db: Database, number: int | None, document: Document, segments: Segments) -> None:
    draft = draft_of(document, segments)
    number = number or db("INSERT INTO documents (id) VALUES (?)", document.id).lastrowid
    db(
        """UPDATE documents SET (topic, date, title, outlet, url, words, digest)
        = (?, ?, ?, ?, ?, ?, ?) WHERE number = ?""",
        document.topic or None,
        date.fromordinal(draft.day).isoformat() if draft.day else None,
        document.title,
        document.outlet,
        document.url if isinstance(document.url, str) else None,
        segments.words,
        hashlib.sha256(repr(draft).encode()).hexdigest()[:16],
        number,
    )
    db("INSERT OR REPLACE INTO texts VALUES (?, ?, ?)", number, _fields(document), document.text)
    db("INSERT OR REPLACE INTO analyses VALUES (?, ?, ?)", number, pack(draft), pack(segments))


def _follow_edits(db: Database, number: int, text: str) -> None:
    """Ids and corrections stay with the words that are still there."""
    unplace(db, "original = ?1 OR number = ?1", number)
    take_out_mentions(db, "number = ?", number)
    if (old := stored_document(db, number).text) == text:
        return
    moved = _alignment(old, text)
    for table in ("old_mentions", "anchors"):
        query = f'SELECT rowid, start, "end" FROM {table} WHERE document = ? AND start NOT NULL'
        for row, start, end in db(query, number).fetchall():
            if span := moved(start, end):
                db(f'UPDATE {table} SET start = ?, "end" = ? WHERE rowid = ?', *span, row)
            else:
                db(f"DELETE FROM {table} WHERE rowid = ?", row)


def _alignment(old: str, new: str) -> Callable[[int, int], Span | None]:
    """From a span of the old text to that of the new, or None if its words have changed."""
    before, after = (
        list(islice(re.finditer(r"\w+|\S", text), _ALIGNED_WORDS)) for text in (old, new)
    )
    matcher = SequenceMatcher(None, [word[0] for word in before], [word[0] for word in after])
    shifts = {
        a + n: after[b + n].start() - before[a + n].start()
        for a, b, size in matcher.get_matching_blocks()
        for n in range(size)
    }
    starts = [word.start() for word in before]

    def moved(start: int, end: int) -> Span | None:
        first, last = (shifts.get(bisect_right(starts, at) - 1) for at in (start, end - 1))
        if first is None or last is None:
            return None
        is_same = old[start:end].split() == new[start + first : end + last].split()
        return (start + first, end + last) if is_same else None

    return moved
