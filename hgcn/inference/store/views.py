"""A store's collection as a `Result`, whose parts are read when they are asked for."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property, lru_cache, partial
from itertools import islice, starmap
from typing import Any

from hgcn.inference.store.database import Database
from hgcn.inference.store.packing import unpack
from hgcn.records.annotation import Segments
from hgcn.records.corrections import Change
from hgcn.records.document import Document
from hgcn.records.results import Cluster, Filler, Mention, ResolvedDocument, Result, Story

_PAGE = 10_000
_RANKED = "ORDER BY sources DESC, mentions DESC, length(id), substr(id, 2)"
_CLUSTERS = "SELECT id, kind, name, sources, mentions, roles FROM clusters"


class Rows[Item](Sequence[Item]):
    """`read(start)` gives the items from that one on."""

    def __init__(self, size: int, read: Callable[[int], Iterator[Item]]) -> None:
        self._size, self._read = size, read

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Item]:
        return self._read(0)

    def __getitem__(self, index: Any) -> Any:
        wanted = range(self._size)[index]
        if isinstance(wanted, int):
            return next(self._read(wanted))
        if wanted.step < 0:
            return list(self)[index]
        return list(islice(self._read(wanted.start), 0, len(wanted) * wanted.step, wanted.step))


class _Clusters(Mapping[str, Cluster]):
    def __init__(self, db: Database) -> None:
        self._db, self._find = db, lru_cache(maxsize=20_000)(self._read)

    def __getitem__(self, id: str) -> Cluster:
        return self._find(id)

    def __len__(self) -> int:
        return self._db.one("SELECT count(*) FROM clusters")

    def __iter__(self) -> Iterator[str]:
        return (id for [id] in self._db(f"SELECT id FROM clusters {_RANKED}"))

    def of_kind(self, kind: str) -> Sequence[Cluster]:
        query = f"{_CLUSTERS} WHERE kind = ? {_RANKED} LIMIT -1 OFFSET ?"
        size = self._db.one("SELECT count(*) FROM clusters WHERE kind = ?", kind)
        return Rows(size, lambda start: map(self._cluster, self._db(query, kind, start)))

    def _read(self, id: str) -> Cluster:
        if not (row := self._db(f"{_CLUSTERS} WHERE id = ?", id).fetchone()):
            raise KeyError(id)
        return self._cluster(row)

    def _cluster(self, row: Any) -> Cluster:
        id, kind, name, sources, size, roles = row
        mentions = Rows(size, lambda start: _mentions(self._db, "cluster", id, start))
        return Cluster(id, kind, name, sources, mentions, json.loads(roles))


class StoredResult(Result):
    """It can be read only while the store's transaction lasts."""

    _db: Database
    clusters: _Clusters

    def __init__(self, db: Database) -> None:
        query = "SELECT id FROM documents ORDER BY number LIMIT -1 OFFSET ?"
        size = db.one("SELECT count(*) FROM documents")
        documents = Rows(size, lambda start: (self.document(id) for [id] in db(query, start)))
        # A `Result` is frozen.
        vars(self).update(_db=db, documents=documents, clusters=_Clusters(db))

    @cached_property
    def stories(self) -> list[Story]:
        told = defaultdict(list)
        for story, id in self._db("SELECT story, id FROM documents ORDER BY number"):
            told[story].append(id)
        rows: dict[str, tuple[str, str, int]]
        rows = {row[0]: row for row in self._db("SELECT id, title, sources FROM stories")}
        stories = [Story(*rows[story], ids) for story, ids in told.items()]
        return sorted(stories, key=lambda story: -story.sources)

    @property
    def events(self) -> Sequence[Cluster]:
        return self.clusters.of_kind("event")

    @property
    def entities(self) -> Sequence[Cluster]:
        return self.clusters.of_kind("entity")

    def document(self, id: str) -> ResolvedDocument:
        return self._document(id)

    def current(self, id: str) -> str:
        return self._db.one("SELECT survivor FROM forwards WHERE id = ?", id) or id

    def stories_of(self, cluster: str) -> list[Story]:
        query = """SELECT DISTINCT story FROM mentions JOIN documents d ON d.number = document
            WHERE cluster = ?"""
        ids = set(self._db.column(query, cluster))
        return [story for story in self.stories if story.id in ids]

    def count_copies(self) -> int:
        return self._db.one("SELECT count(*) FROM documents WHERE original != number")

    def count_shared(self, kind: str) -> int:
        """The events or entities that several sources mention."""
        return self._db.one("SELECT count(*) FROM clusters WHERE kind = ? AND sources > 1", kind)

    def whole(self) -> Result:
        """All of it in memory, to outlast the transaction."""
        documents, members = list(self.documents), defaultdict(list)
        for document in documents:
            for mention in document.mentions:
                members[mention.cluster].append(mention)
        clusters = {id: replace(c, mentions=members[id]) for id, c in self.clusters.items()}
        return Result(documents, self.stories, clusters)

    @cached_property
    def _document(self) -> Callable[[str], ResolvedDocument]:
        return lru_cache(maxsize=32)(partial(resolved_document, self._db))


def stored_changes(db: Database, run: int | None) -> Iterator[Change]:
    """A page at a time, so that the store may be changed while they are gone through."""
    query = """SELECT x.number, run, x.kind, change, x.id, other, coalesce(c.name, s.title, d.title)
        FROM (SELECT rowid AS number, *, iif(change = 'merged', other, id) AS named FROM changes) x
        LEFT JOIN clusters c ON c.kind = x.kind AND c.id = named
        LEFT JOIN stories s ON x.kind = 'story' AND s.id = named
        LEFT JOIN documents d ON x.kind = 'document' AND d.id = named
        WHERE run = ? AND x.number > ? ORDER BY x.number LIMIT ?"""
    rows = [(0,)]
    while rows:
        with db.reading():
            rows = db(query, run, rows[-1][0], _PAGE).fetchall()
        yield from (Change._make(row[1:]) for row in rows)


def stored_document(db: Database, number: int) -> Document:
    text, fields = db("SELECT text, fields FROM texts WHERE document = ?", number).fetchone()
    return Document.model_validate(json.loads(fields) | {"text": text})


def stored_segments(db: Database, number: int) -> Segments:
    return unpack(Segments, db.one("SELECT segments FROM analyses WHERE document = ?", number))


def resolved_document(db: Database, id: str, most_mentions: int | None = None) -> ResolvedDocument:
    query = """SELECT d.number, d.story, nullif(o.id, d.id), d.date FROM documents d
        JOIN documents o ON o.number = d.original WHERE d.id = ?"""
    if not (row := db(query, id).fetchone()):
        raise KeyError(id)
    number, story, copy_of, day = row
    given = stored_document(db, number)
    mentions = list(islice(_mentions(db, "document", number), most_mentions))
    offsets, day = stored_segments(db, number).offsets, day and date.fromisoformat(day)
    return ResolvedDocument(id, given.text, story, copy_of, mentions, offsets, given, day)


def _mentions(db: Database, column: str, key: object, start: int = 0) -> Iterator[Mention]:
    rows = db(
        f"""SELECT m.number, d.id, m.kind, start, "end", text, cluster, confidence, c.type,
            phrase_start, phrase_end, value, quantity, status, lemma, tag
        FROM mentions m JOIN documents d ON d.number = document JOIN clusters c ON c.id = cluster
        WHERE m.{column} = ? ORDER BY document, place LIMIT -1 OFFSET ?""",
        key,
        start,
    )
    query = """SELECT role, start, "end", text, cluster FROM roles r
        JOIN mentions ON number = entity WHERE event = ? AND role NOT NULL ORDER BY r.place"""
    for row in rows:
        roles = tuple(starmap(Filler, db(query, row[0]))) if row[2] == "event" else ()
        phrase = None if row[9] is None else row[9:11]
        fields: tuple[Any, ...] = (*row[1:8], roles, row[8], phrase, *row[11:])
        yield Mention(*fields)
