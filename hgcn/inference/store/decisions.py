"""Recording, listing and undoing a user's decisions."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hgcn.inference.store.corrections import anchored, mention_at
from hgcn.inference.store.database import Database, now
from hgcn.inference.store.documents import document_number, unplace
from hgcn.inference.store.views import StoredResult
from hgcn.records.corrections import Correction, Decision, Reference
from hgcn.runtime.errors import InputError

_ANCHORS = 100  # of a story or cluster, so that a decision outlives some of its documents
_SPAN = re.compile(r"(.+):(\d{1,9})-(\d{1,9})", re.DOTALL)
_Anchor = tuple[int, int | None, int | None]  # a document, and a span of it


class _Side(NamedTuple):
    kind: str
    group: str  # the id of the story or cluster that it is, or is in
    single: _Anchor | None  # the document or mention that was named
    is_whole: bool


def record(db: Database, decisions: Iterable[tuple[str, Decision]]) -> None:
    """Each comes with its source, and speaks of the store as it was before any of them."""
    sides = [side for source, decision in decisions for side in _record(db, decision, source)]
    for side in sides:
        if side.single and not side.is_whole:
            _release(db, side.kind, side.single)


def _record(db: Database, decision: Decision, source: str) -> list[_Side]:
    """One that is there already is passed over."""
    asked = decision.model_dump_json(exclude={"note"}, exclude_defaults=True)
    a, b = (_side(db, _reference(db, side, source), source) for side in (decision.a, decision.b))
    earlier = db.column("SELECT number FROM corrections WHERE asked = ?", asked)
    if any(len(_anchors_of(db, number)) == 2 for number in earlier):
        return []
    if a.kind != b.kind:
        raise InputError(source, f"expected two of one kind, got {a.kind} and {b.kind}")
    if a.is_whole and not b.is_whole:
        a, b = b, a
    first, second = _anchors(db, a), _anchors(db, b)
    if decision.decision == "different":
        if a.is_whole and a.group == b.group:
            part = "document" if a.kind == "story" else "mention"
            raise InputError(
                source, f"both are {a.group}; name a {part} that does not belong in it"
            )
        if a.kind == "story" and not a.is_whole and b.is_whole:  # its copies go along
            query = """SELECT number, NULL, NULL FROM documents
                WHERE original = (SELECT original FROM documents WHERE number = ?)"""
            copies = set(db(query, first[0][0]))
            second = [anchor for anchor in second if anchor not in copies] or second
        if not (second := [anchor for anchor in second if anchor not in first]):
            if b.is_whole:  # it is alone already
                return []
            raise InputError(source, "a thing cannot differ from itself")
    row = now(), decision.decision, a.kind, decision.note, a.is_whole, b.is_whole, asked
    number = db("INSERT INTO corrections VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", *row).lastrowid
    for name, anchors in (("a", first), ("b", second)):
        db.many("INSERT INTO anchors VALUES (?, ?, ?, ?, ?)", ((number, name, *x) for x in anchors))
    db.log("correction", "new", str(number))
    return [a, b]


def undo(db: Database, number: int) -> None:
    if not (kind := db.one("SELECT kind FROM corrections WHERE number = ?", str(number))):
        raise InputError(db.name, f"has no correction {number}")
    own = "FROM anchors a WHERE correction = ?"
    if kind == "story":
        stories = f"SELECT story FROM documents WHERE number IN (SELECT document {own})"
        unplace(db, f"story IN ({stories})", number)
    else:
        for document, start, end in db(f'SELECT document, start, "end" {own}', number).fetchall():
            query = "INSERT OR IGNORE INTO stale_clusters SELECT cluster FROM mentions"
            db(f"{query} WHERE number = ?", mention_at(db, document, start, end, kind))
    db("DELETE FROM anchors WHERE correction = ?", number)
    db("DELETE FROM corrections WHERE number = ?", number)
    db.log("correction", "removed", str(number))


def broken(db: Database) -> set[int]:
    """The decisions that do not hold."""
    found = set()
    for of_stories, column, table in ((True, "story", "documents"), (False, "cluster", "mentions")):
        query = f"SELECT {column} FROM {table} WHERE number = ?"
        for decision in anchored(db, of_stories=of_stories):
            a, b = ({db.one(query, n) for n in side} for side in (decision.a, decision.b))
            if len(a | b) > 1 if decision.is_same else a & b:
                found.add(decision.number)
    return found


def corrections(db: Database) -> Iterator[Correction]:
    query = "SELECT number, time, decision, kind, note, a_whole, b_whole FROM corrections"
    for number, time, decision, kind, note, *wholes in db(query).fetchall():
        anchors = _anchors_of(db, number)
        a, b = (
            _described(db, kind, anchors.get(side, []), is_whole=is_whole)
            for side, is_whole in zip("ab", wholes, strict=True)
        )
        yield Correction(number, time, decision, kind, a, b, note)


def _anchors_of(db: Database, correction: int) -> dict[str, list[_Anchor]]:
    sides: dict[str, list[_Anchor]] = {}
    for row in db(
        'SELECT side, document, start, "end" FROM anchors WHERE correction = ?', correction
    ):
        sides.setdefault(row[0], []).append(row[1:])
    return sides


def _described(
    db: Database, kind: str, anchors: Iterable[_Anchor], *, is_whole: bool
) -> str | None:
    for document, start, end in anchors:
        if start is None or end is None:
            query = """SELECT d.id, s.id || ' (' || s.title || ')' FROM documents d
                JOIN stories s ON s.id = story WHERE number = ?"""
            return db(query, document).fetchone()[is_whole]
        query = """SELECT d.id || ':' || start || '-' || "end" || ' (' || text || ')',
            c.id || ' (' || name || ')' FROM mentions m JOIN documents d ON d.number = document
            JOIN clusters c ON c.id = cluster WHERE m.number = ?"""
        if mention := mention_at(db, document, start, end, kind):
            return db(query, mention).fetchone()[is_whole]
    return None


def _reference(db: Database, given: str | Reference, source: object) -> Reference:
    if isinstance(given, Reference):
        return given
    found = _readings(db, given)
    prefix, _, rest = given.partition(":")
    if not found and (reference := _readings(db, rest).get(prefix)):
        return reference
    if len(found) > 1:
        advice = " or ".join(f"{sort}:{given}" for sort in found)
        raise InputError(source, f"{given!r} names several things; write {advice}")
    if found:
        return found.popitem()[1]
    if span := _SPAN.fullmatch(given):
        return Reference(document=span[1], start=int(span[2]), end=int(span[3]))
    raise InputError(source, f"no story, event, entity or document has the id {given!r}")


def _readings(db: Database, name: str) -> dict[str, Reference]:
    current, found = StoredResult(db).current(name), {}
    if db.one("SELECT 1 FROM stories WHERE id = ?", current):
        found["story"] = Reference(id=current, kind="story")
    if kind := db.one("SELECT kind FROM clusters WHERE id = ?", current):
        found[kind] = Reference(id=current, kind=kind)
    if document_number(db, name):
        found["document"] = Reference(document=name)
    return found


def _side(db: Database, reference: Reference, source: object) -> _Side:
    if reference.id is not None:
        for kind, found in _readings(db, reference.id).items():
            if found.id and reference.kind in (None, kind):
                return _Side(kind, found.id, None, is_whole=True)
        raise InputError(source, f"no story, event or entity has the id {reference.id!r}")
    if not (document := document_number(db, reference.document or "")):
        raise InputError(source, f"no document has the id {reference.document!r}")
    if reference.start is None or reference.end is None:
        story = db.one("SELECT story FROM documents WHERE number = ?", document)
        return _Side("story", story, (document, None, None), reference.whole)
    if not (mention := mention_at(db, document, reference.start, reference.end, reference.kind)):
        place = f"{reference.document}:{reference.start}-{reference.end}"
        raise InputError(
            source, f"no {reference.kind or 'event or entity'} is mentioned at {place}"
        )
    row = db(
        'SELECT kind, cluster, start, "end" FROM mentions WHERE number = ?', mention
    ).fetchone()
    return _Side(row[0], row[1], (document, row[2], row[3]), reference.whole)


def _anchors(db: Database, side: _Side) -> list[_Anchor]:
    if side.single and not side.is_whole:
        return [side.single]
    query = (
        "SELECT number, NULL, NULL FROM documents WHERE story = ? ORDER BY turn"
        if side.kind == "story"
        else 'SELECT document, start, "end" FROM mentions WHERE cluster = ? ORDER BY number'
    )
    rows = db(query, side.group).fetchall()
    return rows[:: len(rows) // _ANCHORS + 1]


def _release(db: Database, kind: str, single: _Anchor) -> None:
    """A decision on one document or mention refines any on the whole that held it."""
    db(
        """DELETE FROM anchors AS x WHERE document = ? AND start IS ? AND "end" IS ?
        AND (SELECT kind = ? AND iif(side = 'a', a_whole, b_whole) FROM corrections
            WHERE number = correction)
        AND (SELECT count(*) FROM anchors WHERE correction = x.correction AND side = x.side) > 1""",
        *single,
        kind,
    )
