"""Making the groups that the model found obey the user's decisions.

Each side of a decision is some anchors: documents, or spans of them. Ids play no part.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from hgcn.inference.store.database import Database


class Anchored(NamedTuple):
    """A decision, with the documents or mentions that its anchors now point at."""

    number: int
    is_same: bool
    a: list[int]
    b: list[int]
    a_whole: bool
    b_whole: bool


def anchored(db: Database, *, of_stories: bool) -> Iterator[Anchored]:
    """In the order they were made. One with nothing left on a side has lapsed."""
    query = """SELECT number, decision = 'same', kind, a_whole, b_whole FROM corrections
        WHERE (kind = 'story') = ? ORDER BY number"""
    for number, is_same, kind, *wholes in db(query, of_stories).fetchall():
        sides: dict[str, dict[int, None]] = {"a": {}, "b": {}}
        query = 'SELECT side, document, start, "end" FROM anchors WHERE correction = ?'
        for side, document, start, end in db(query, number).fetchall():
            if member := document if of_stories else mention_at(db, document, start, end, kind):
                sides[side][member] = None
        a, b = sides.values()
        if a and (rest := [member for member in b if is_same or member not in a]):
            yield Anchored(number, is_same, list(a), rest, *wholes)


def mention_at(db: Database, document: int, start: int, end: int, kind: str | None) -> int | None:
    """The one that best fits the span, as another run may mark a word more or less."""
    query = """SELECT number FROM mentions WHERE document = ?1 AND start < ?3 AND "end" > ?2
        AND kind = coalesce(?4, kind) ORDER BY abs(start - ?2) + abs("end" - ?3), place"""
    return db.one(query, document, start, end, kind)


def apply_corrections(db: Database, *, of_stories: bool) -> None:
    """Change the `grouping` of `members`."""
    decisions, groups = list(anchored(db, of_stories=of_stories)), _Groups(db, of_stories)
    for decision in decisions:
        (groups.join if decision.is_same else groups.separate)(decision)
    # A later merge may have brought together what the model had on its two sides.
    for decision in decisions:
        if not decision.is_same:
            groups.separate(decision)


class _Groups:
    def __init__(self, db: Database, of_stories: bool) -> None:
        self._db, self._of_stories = db, of_stories
        self._tied: dict[int, set[int]] = defaultdict(set)  # single ones that are the same
        self._made = 0

    def join(self, decision: Anchored) -> None:
        target = self._main(decision.b)
        if decision.a_whole:
            query = "UPDATE members SET grouping = ? WHERE grouping = ?"
            self._db(query, target, self._main(decision.a))
        elif not decision.b_whole:
            tied = self._with_tied(decision.a + decision.b)
            self._tied |= dict.fromkeys(tied, tied)
        moving = self._with_tied(decision.a + decision.b)
        if self._of_stories:  # a copy follows its original
            families = set(self._values("part", decision.a))
            for group in set(self._values("grouping", decision.a)):
                moving |= {n for n, part, _ in self._rows(group) if part in families}
        if not decision.a_whole:
            self._yield_ids(moving.difference(decision.b), vote=0)
        self._move(moving, target)

    def separate(self, decision: Anchored) -> None:
        sides = decision.a, decision.b
        shared = set(self._values("grouping", sides[0])) & set(self._values("grouping", sides[1]))
        for group in sorted(shared, key=repr):
            is_of_a = self._main(sides[0]) == group != self._main(sides[1])
            leaving, staying = sides[::-1] if is_of_a else sides
            # What was found with them in one story, or last had their id, goes along.
            parts, olds = (
                {*self._values(column, leaving)} - {*self._values(column, staying), None}
                for column in ("part", "old")
            )
            anchors = self._with_tied(leaving)
            leavers = {
                number
                for number, part, old in self._rows(group)
                if number in anchors or part in parts or old in olds
            }
            if (target := self._main(leaving)) in self._values("grouping", staying):
                self._made += 1
                target = b"%d" % self._made  # unlike any number or topic
            self._yield_ids(leavers := leavers.difference(staying), vote=0.999)  # in a tie
            self._move(leavers, target)

    def _with_tied(self, members: list[int]) -> set[int]:
        return set(members).union(*(self._tied[member] for member in members))

    def _values(self, column: str, members: Iterable[int]) -> list[Hashable]:
        query = f"SELECT {column} FROM members WHERE number = ?"
        return [self._db.one(query, member) for member in members]

    def _main(self, members: list[int]) -> Hashable:
        return Counter(self._values("grouping", members)).most_common(1)[0][0]

    def _rows(self, group: Hashable) -> list[tuple[int, Hashable, str | None]]:
        query = "SELECT number, part, old FROM members WHERE grouping = ?"
        return self._db(query, group).fetchall()

    def _yield_ids(self, members: Iterable[int], vote: float) -> None:
        """What is moved leaves its id and its topic to those that stay."""
        query = "UPDATE members SET vote = ?, topic = NULL WHERE number = ?"
        self._db.many(query, ((vote, member) for member in members))

    def _move(self, members: Iterable[int], target: Hashable) -> None:
        query = "UPDATE members SET grouping = ? WHERE number = ?"
        self._db.many(query, ((target, member) for member in members))
