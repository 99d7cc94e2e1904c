"""Giving groups their lasting ids, and saying what has changed.

The table `members` holds documents or mentions, each with its `grouping` now and its `old` id.
"""

from hgcn.inference.store.corrections import apply_corrections
from hgcn.inference.store.database import Database

_ANCHORED = """FROM corrections c JOIN anchors a ON a.correction = c.number"""


def settle_stories(db: Database) -> None:
    """Each document gets its story's id, and the stories that have changed become stale."""
    db(
        f"""INSERT INTO members SELECT number, 'story', original, found, story, topic, number, 1
        FROM documents WHERE story IS NULL OR story IN stale_stories OR found IN stale_stories
        OR story IN (
            SELECT story {_ANCHORED} JOIN documents d ON d.number = a.document WHERE kind = 'story'
        )"""
    )
    apply_corrections(db, of_stories=True)
    _assign(db, "stories", "stale_stories")
    moved = "FROM members JOIN assigned USING (grouping) WHERE old IS NOT id"
    db(f"INSERT OR IGNORE INTO stale_stories SELECT old {moved} AND old NOT NULL")
    db(f"INSERT OR IGNORE INTO stale_stories SELECT id {moved}")
    db(
        """UPDATE documents SET story = a.id, found = a.id FROM members m
        JOIN assigned a USING (grouping) WHERE m.number = documents.number"""
    )
    # A copy that a correction took from its original is a source of its own.
    strays = """SELECT d.story, d.original, min(d.number)
        FROM documents d JOIN documents o ON o.number = d.original
        WHERE d.story IN stale_stories AND o.story != d.story GROUP BY 1, 2"""
    db.many(
        "UPDATE documents SET original = ?3 WHERE story = ?1 AND original = ?2",
        db(strays).fetchall(),
    )
    db("INSERT OR IGNORE INTO stories (id) SELECT id FROM assigned")
    for table in ("members", "flows", "assigned"):
        db(f"DELETE FROM {table}")


def settle_clusters(db: Database, first_new: int) -> None:
    """Each mention gets its cluster's id. Those numbered from `first_new` on were just written."""
    db(
        f"""INSERT OR IGNORE INTO stale_clusters SELECT cluster {_ANCHORED} JOIN mentions m
        ON m.document = a.document AND m.start < a."end" AND m."end" > a.start AND m.kind = c.kind
        WHERE cluster NOT NULL"""
    )
    groups = "INSERT OR IGNORE INTO stale_groups SELECT found FROM mentions WHERE"
    db(f"{groups} number >= ?", first_new)
    db(f"{groups} cluster IN stale_clusters")
    db(
        """INSERT INTO members
        SELECT number, kind, part, found, cluster, NULL, (document << 32) + place, 1
        FROM mentions WHERE found IN stale_groups"""
    )
    apply_corrections(db, of_stories=False)
    _assign(db, "clusters", "stale_clusters")
    db(
        """UPDATE mentions SET cluster = a.id FROM members m JOIN assigned a USING (grouping)
        WHERE m.number = mentions.number AND m.old IS NOT a.id"""
    )


def _assign(db: Database, table: str, stale: str) -> None:
    """An id goes to the group with most of its members. Of equals, the older id survives."""
    db(
        """INSERT INTO flows SELECT grouping, kind, old, total(vote), min(position) FROM members
        GROUP BY grouping, old"""
    )
    db(
        """INSERT OR IGNORE INTO assigned SELECT grouping, topic, kind FROM members
        WHERE topic NOT NULL AND (topic NOT IN (SELECT id FROM stories) OR topic IN stale_stories
            OR topic IN (SELECT old FROM flows))
        GROUP BY grouping, topic ORDER BY total(old = topic) DESC, count(*) DESC, min(position)"""
    )
    db(
        """INSERT OR IGNORE INTO assigned SELECT grouping, old, kind FROM flows WHERE old NOT NULL
        ORDER BY votes DESC, length(old), old, position"""
    )
    counter = f"last of the {table}"
    last = db.setting(counter) or 0
    last = _clear_of_topics(db, last) if table == "stories" else last
    fresh = db(
        """INSERT INTO assigned SELECT grouping,
            CASE kind WHEN 'story' THEN 'story-' WHEN 'event' THEN 'v' ELSE 'e' END
            || (? + row_number() OVER (ORDER BY min(position))), kind
        FROM flows WHERE grouping NOT IN (SELECT grouping FROM assigned) GROUP BY grouping""",
        last,
    ).rowcount
    db.set(counter, last + fresh)
    _record(db, table, stale)


def _clear_of_topics(db: Database, last: int) -> int:
    """Where to number new stories from, as a given topic may look like one of our ids."""
    count = db.one("SELECT count(DISTINCT grouping) - (SELECT count(*) FROM assigned) FROM flows")
    query = """SELECT DISTINCT CAST(substr(topic, 7) AS INTEGER) FROM documents
        WHERE topic GLOB 'story-[1-9]*' ORDER BY 1"""
    for taken in db.column(query):
        last = taken if last < taken <= last + count else last
    return last


def _record(db: Database, table: str, stale: str) -> None:
    log, lasting = f"INSERT INTO changes SELECT {db.run},", "(SELECT id FROM assigned)"
    db(
        f"""{log} kind, CASE WHEN parent IS NULL THEN 'new' ELSE 'split' END, id, parent FROM (
            SELECT kind, id, (
                SELECT old FROM flows f WHERE f.grouping = a.grouping AND +old IN {lasting}
                ORDER BY votes DESC, old
            ) AS parent FROM assigned a WHERE id NOT IN (SELECT id FROM {table})
        ) ORDER BY length(id), id"""
    )
    db(
        f"""{log} kind, 'grown', id, NULL FROM assigned a WHERE id IN (SELECT id FROM {table})
        AND EXISTS (SELECT 1 FROM flows f WHERE f.grouping = a.grouping AND old IS NOT a.id)
        ORDER BY length(id), id"""
    )
    db(f"INSERT OR IGNORE INTO {stale} SELECT old FROM flows WHERE old NOT IN {lasting}")
    kind = "'story'" if table == "stories" else "kind"
    gone = f"FROM {table} t WHERE id IN {stale} AND id NOT IN {lasting}"
    first = db.one("SELECT coalesce(max(rowid), 0) FROM changes")
    db(
        f"""{log} kind, CASE WHEN survivor IS NULL THEN 'removed' ELSE 'merged' END, id, survivor
        FROM (
            SELECT {kind} AS kind, id, (
                SELECT a.id FROM flows f JOIN assigned a USING (grouping) WHERE f.old = t.id
                ORDER BY votes DESC, position
            ) AS survivor {gone}
        ) ORDER BY length(id), id"""
    )
    merged = "SELECT other, id FROM changes WHERE rowid > ? AND other NOT NULL"
    db.many("UPDATE forwards SET survivor = ? WHERE survivor = ?", db(merged, first))
    db(f"INSERT OR REPLACE INTO forwards (survivor, id) {merged}", first)
    db("DELETE FROM forwards WHERE id IN (SELECT topic FROM members) AND id IN " + lasting)
    db(f"DELETE FROM {table} WHERE id IN (SELECT id {gone})")
