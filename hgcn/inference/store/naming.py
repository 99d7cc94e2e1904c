"""Bringing up to date the names, types, roles and counts of what has changed."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from hgcn.annotation.entity_types import fitting_role
from hgcn.annotation.wording import Wording
from hgcn.inference.cluster_names import name_entity, name_event
from hgcn.inference.store.database import Database
from hgcn.inference.store.views import StoredResult, resolved_document
from hgcn.inference.titles import MENTIONS, story_title
from hgcn.records.annotation import ROLES

_SAVE = "INSERT OR REPLACE INTO clusters VALUES (?, ?, ?, ?, ?, ?, ?)"
_TITLED_FROM = 200  # of a story's documents


def name_clusters(db: Database, first_new: int) -> None:
    """Those that were just assigned, and the events whose participants have changed."""
    for cluster, rows in _mentions(db, "SELECT id FROM assigned WHERE kind = 'entity'"):
        named = name_entity((_wording(row[3]), row[4]) for row in rows)
        before = db("SELECT name, type FROM clusters WHERE id = ?", cluster).fetchone()
        if before and before != named:
            db("INSERT INTO renamed VALUES (?)", cluster)
        db(_SAVE, cluster, "entity", *named, _sources(rows), len(rows), "{}")

    db(
        """INSERT OR IGNORE INTO assigned SELECT 'beside ' || v.cluster, v.cluster, v.kind
        FROM members m JOIN assigned a USING (grouping) JOIN mentions e ON e.number = m.number
        JOIN mentions v INDEXED BY mentions_by_document USING (document, sentence)
        WHERE m.number < ? AND m.kind = 'entity' AND (m.old != a.id OR a.id IN renamed)
        AND v.kind = 'event'""",
        first_new,
    )

    def party(mention: int) -> str:
        query = "SELECT name FROM mentions m JOIN clusters ON id = cluster WHERE m.number = ?"
        return db.one(query, mention)

    for cluster, rows in _mentions(db, "SELECT id FROM assigned WHERE kind = 'event'"):
        name = name_event(((row[5], _wording(row[3])) for row in rows), party)
        roles = json.dumps(_fit_roles(db, [row[1] for row in rows]))
        db(_SAVE, cluster, "event", name, None, _sources(rows), len(rows), roles)


def title_stories(db: Database, stories: list[str]) -> None:
    clusters = StoredResult(db).clusters
    for story in stories:
        query = "SELECT id, original FROM documents WHERE story = ? ORDER BY turn"
        rows = db(query, story).fetchall()
        sample = rows[:: len(rows) // _TITLED_FROM + 1]
        title = story_title([resolved_document(db, id, MENTIONS) for id, _ in sample], clusters)
        row = title, len({original for _, original in rows}), len(rows), story
        db("UPDATE stories SET title = ?, sources = ?, documents = ? WHERE id = ?", *row)


def _mentions(db: Database, clusters: str) -> Iterator[tuple[str, list[Any]]]:
    rows = db(
        f"""SELECT cluster, m.number, original, wording, own_type, text FROM mentions m
        JOIN documents d ON d.number = document WHERE cluster IN ({clusters})
        ORDER BY cluster, document, place"""
    )
    return ((cluster, list(own)) for cluster, own in groupby(rows, itemgetter(0)))


def _sources(rows: list[Any]) -> int:
    return len({row[2] for row in rows})


@lru_cache(maxsize=10_000)
def _wording(stored: str) -> Wording:
    parts, *rest = json.loads(stored)
    return Wording(tuple(parts), *rest)


def _fit_roles(db: Database, events: list[int]) -> dict[str, list[str]]:
    """Keep the fillers whose types fit their roles, and rank their clusters."""
    query = """SELECT r.place, entity, role, parsed, id, type FROM roles r
        JOIN mentions m ON m.number = entity JOIN clusters ON id = cluster WHERE event = ?"""
    stated: Counter[tuple[str, str]] = Counter()
    for event in events:
        seen = set()
        for place, entity, before, parsed, cluster, entity_type in db(query, event).fetchall():
            role = fitting_role(parsed, entity_type)
            role = None if (role, entity) in seen else role
            seen.add((role, entity))
            if role != before:
                db("UPDATE roles SET role = ? WHERE event = ? AND place = ?", role, event, place)
            if role:
                stated[role, cluster] += 1
    roles = defaultdict(list)
    for (name, cluster), _ in stated.most_common():
        roles[name].append(cluster)
    return {role: roles[role] for role in ROLES if role in roles}
