"""Linking the names of stories that have changed to each other, and to the stored ones."""

import sys
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache

from hgcn.annotation.name_parts import Name
from hgcn.annotation.names import Profile
from hgcn.inference.identities import Settled, link_names, search_names
from hgcn.inference.store.database import Database, index_key
from hgcn.inference.store.packing import as_json, from_json

_IDENTITIES = 20  # under one name, the most often met
_PROFILES = 12  # that stand for an identity
_REOPENED = 200  # profiles of an identity that has only a short name


def forget_names(db: Database) -> None:
    """Those of the stale stories."""
    own = "FROM profiles WHERE story IN stale_stories"
    db(f"DELETE FROM name_index WHERE part IN (SELECT part {own})")
    db(f"DELETE {own}")
    db("DELETE FROM contexts WHERE story IN stale_stories")


def link_stories(db: Database, told: Mapping[str, Mapping[int, Profile]]) -> None:
    """`told` has each story's profiles, by the story's own cluster."""
    new = {part: profile for own in told.values() for part, profile in own.items()}
    stories = {part: story for story, own in told.items() for part in own}
    names = {part: search_names(profile) for part, profile in new.items()}
    in_full = set().union(*(names[part] for part in new if len(new[part].name) > 1))
    reopened, settled = _related(db, set().union(*names.values()), in_full)

    @cache
    def context(number: int) -> tuple[str, ...]:
        words = db.one("SELECT words FROM contexts WHERE number = ?", number)
        return tuple(map(sys.intern, words.splitlines()))

    stored = {}
    for part in sorted({*reopened, *settled}):
        query = "SELECT story, context, profile FROM profiles WHERE part = ?"
        stories[part], number, profile = db(query, part).fetchone()
        stored[part] = from_json(Profile, profile)._replace(context=context(number))
    identities = link_names(stored | new, stories, settled)

    for part, before in (reopened | {part: part for part in new}).items():
        if (identity := identities[part]) != before:
            db("UPDATE mentions SET found = ? WHERE found = ? AND part = ?", identity, before, part)
            db("UPDATE profiles SET identity = ? WHERE part = ?", identity, part)
            db("INSERT OR IGNORE INTO stale_groups VALUES (?), (?)", identity, before)
    for story, own in told.items():
        _save(db, story, own, identities)
    rows = ((_key(name), part) for part, own_names in names.items() for name in own_names)
    db.many("INSERT OR IGNORE INTO name_index VALUES (?, ?)", rows)


def _related(
    db: Database, names: set[Name], in_full: set[Name]
) -> tuple[dict[int, int], dict[int, Settled]]:
    """The stored profiles that bear on `names`: those to link afresh, and those that stay.

    A lone surname or acronym is linked afresh when a name that spells it out arrives.
    """

    @cache
    def members(identity: int) -> list[tuple[int, str, int]]:
        query = """SELECT part, story, is_full FROM profiles WHERE identity = ?
            ORDER BY is_full DESC, part != identity, part DESC"""
        return db(query, identity).fetchall()

    reopened: dict[int, int] = {}
    kept: dict[int, set[int]] = defaultdict(set)
    for name in names:
        query = """SELECT identity, part, story FROM name_index JOIN profiles USING (part)
            WHERE key = ? ORDER BY part DESC"""
        holders, stories = db(query, _key(name)).fetchall(), set()
        counts = Counter(identity for identity, _, _ in holders)
        for identity, _ in counts.most_common(_IDENTITIES):
            own = members(identity)
            if name in in_full and not own[0][2] and len(own) <= _REOPENED:
                reopened |= {part: identity for part, _, _ in own}
                stories |= {story for _, story, _ in own}
            else:
                kept[identity].update(part for part, _, _ in own[:_PROFILES])
        for identity, part, story in holders:
            # It shows that the identity goes by this name, or that a reopened one has namesakes.
            if (identity in kept and counts.pop(identity, 0)) or story in stories:
                kept[identity].add(part)
    settled: dict[int, Settled] = {}
    for identity, parts in kept.items():
        size = len({story for _, story, _ in members(identity)})
        settled |= {part: Settled(identity, size) for part in parts if part not in reopened}
    return reopened, settled


def _save(
    db: Database, story: str, profiles: Mapping[int, Profile], identities: Mapping[int, int]
) -> None:
    @cache  # the profiles of one document share it, and it is most of their size
    def context(words: tuple[str, ...]) -> int | None:
        return db("INSERT INTO contexts VALUES (NULL, ?, ?)", story, "\n".join(words)).lastrowid

    for part, profile in profiles.items():
        row = part, story, identities[part], len(profile.name) > 1, context(profile.context)
        rest = as_json(profile._replace(context=()))
        db("INSERT INTO profiles VALUES (?, ?, ?, ?, ?, ?)", *row, rest)


def _key(name: Name) -> int:
    return index_key(" ".join(name))
