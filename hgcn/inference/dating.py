"""Parting times by their values. The model reads no document's date, so it cannot."""

from collections import defaultdict

from hgcn.inference.store.database import Database

_DAY = len("2024-03-31")


def part_by_date(db: Database, story: str) -> None:
    """A cluster keeps its commonest value and its undated mentions. Each other value leaves it.

    Events are left alone: parting them too lost true links, and gained no precision.
    """
    query = f"""SELECT part, substr(value, 1, {_DAY}), mentions.number
        FROM documents JOIN mentions ON document = documents.number
        WHERE story = ? AND kind = 'entity' AND value IS NOT NULL"""
    dated = defaultdict[int, dict[str, list[int]]](dict)
    for part, value, mention in db(query, story).fetchall():
        dated[part].setdefault(value, []).append(mention)
    for by_value in dated.values():
        for value in sorted(by_value, key=lambda value: (-len(by_value[value]), value))[1:]:
            part = db.take("last part", 1)
            rows = ((part, part, mention) for mention in by_value[value])
            db.many("UPDATE mentions SET part = ?, found = ? WHERE number = ?", rows)
