"""Finding the boilerplate, the original and the story of each document that waits for them.

They are taken a batch at a time, each beside the stored documents that resemble it.
A stored story changes only if a newcomer joins some of its documents.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

from hgcn.inference.store.database import Database
from hgcn.inference.store.packing import pack, unpack
from hgcn.inference.store.search import Search
from hgcn.runtime.batching import even_parts
from hgcn.stories.boilerplate import Boilerplate
from hgcn.stories.collection import Earlier, Reports, story_labels
from hgcn.stories.copies import find_originals
from hgcn.stories.kmeans import TopicsParams
from hgcn.stories.model import StoryModel
from hgcn.stories.reports import Report, boilerplate_of, report_of

BATCH_WORDS = 3_600_000
_LEAST_WORDS = 600  # that a document counts for, as even a brief has its features


@dataclass(frozen=True)
class Placer:
    params: TopicsParams
    model: StoryModel
    join_topics: bool = False

    def place_all(self, db: Database, *, is_final: bool) -> None:
        """With `is_final`, no later run will search the store."""
        Search.forget_old(db)
        # In an order of their content, so that neither ids nor the order of the inputs can matter.
        waiting = db(
            "SELECT number, max(words, ?) FROM documents WHERE turn IS NULL"
            " ORDER BY date, digest, topic, number",
            _LEAST_WORDS,
        ).fetchall()
        parts = even_parts([n for n, _ in waiting], [w for _, w in waiting], limit=BATCH_WORDS)
        for batch in parts:
            self._place(db, batch, is_searched=not is_final or batch is not parts[-1])

    def _place(self, db: Database, batch: list[int], *, is_searched: bool) -> None:
        drafts = [_draft(db, number) for number in batch]
        search = Search(db, drafts, self.model.vocabulary)
        sharers = search.sharing_sentences()
        boilerplate = boilerplate_of(drafts + [_draft(db, n) for n in sharers])[: len(batch)]
        rows = zip(batch, map(pack, boilerplate), strict=True)
        db.many("INSERT OR REPLACE INTO boilerplate VALUES (?, ?)", rows)

        reports = list(
            map(report_of, drafts, (found.ignored for found in boilerplate), strict=True)
        )
        near = search.resembling(reports)
        old_drafts, old_reports = stored_reports(db, near)
        numbers, drafts, reports = near + batch, old_drafts + drafts, old_reports + reports
        topics = [db.one("SELECT topic FROM documents WHERE number = ?", n) for n in numbers]
        originals = find_originals(drafts, reports, topics)
        for n in range(len(near)):  # a stored original gives way only to a new, longer copy
            originals[n] = n if originals[n] < len(near) else originals[n]
        stories = [_story_of(db, number) for number in near]
        of_story = {story: _topic_of(db, story) for story in set(stories)}
        topics[: len(near)] = map(of_story.get, stories)
        fixed, fenced = _fixed(db, Counter(stories)), _corrected(db, "different")
        earlier = {n: Earlier(s, s in fenced) for n, s in enumerate(stories) if s in fixed}
        labels = story_labels(
            Reports(drafts, reports, topics, originals),
            self.params,
            self.model,
            join_topics=self.join_topics,
            earlier=earlier,
        )

        turn = db.take("last turn", len(batch))
        db.many(
            "UPDATE documents SET turn = ?1, original = ?2 WHERE number = ?2",
            enumerate(batch, turn),
        )
        _regroup(db, numbers, labels, stories, fixed)
        copies = ((numbers[o], numbers[n]) for n, o in enumerate(originals) if n != o)
        db.many("UPDATE documents SET original = ? WHERE original = ?", copies)
        if is_searched:
            search.index(turn, reports[len(near) :])


def stored_reports(db: Database, numbers: Iterable[int]) -> tuple[list[Report], list[Report]]:
    """The drafts and the reports of documents that have been placed."""
    drafts, reports = [], []
    for number in numbers:
        drafts.append(_draft(db, number))
        reports.append(report_of(drafts[-1], stored_boilerplate(db, number).ignored))
    return drafts, reports


def stored_boilerplate(db: Database, number: int) -> Boilerplate:
    query = "SELECT sentences FROM boilerplate WHERE document = ?"
    return unpack(Boilerplate, db.one(query, number))


def _draft(db: Database, number: int) -> Report:
    return unpack(Report, db.one("SELECT draft FROM analyses WHERE document = ?", number))


def _story_of(db: Database, number: int) -> Hashable:
    return db.one("SELECT found FROM documents WHERE number = ?", number)


def _corrected(db: Database, decision: str) -> set[Hashable]:
    query = """SELECT d.found FROM corrections c JOIN anchors a ON a.correction = c.number
        JOIN documents d ON d.number = a.document WHERE kind = 'story' AND decision = ?"""
    return set(db.column(query, decision))


def _fixed(db: Database, in_view: Counter[Hashable]) -> set[Hashable]:
    """The stories that may grow and merge, but not come apart.

    The others are grouped afresh, as a story's first reports are easily taken for a lookalike's.
    """
    query = "SELECT count(*) FROM documents WHERE found = ? AND original = number"
    partial = {story for story, count in in_view.items() if db.one(query, story) > count}
    given = {story for story in in_view if _topic_of(db, story)}
    return partial | given | _corrected(db, "same") | _corrected(db, "different")


def _topic_of(db: Database, story: Hashable) -> str | None:
    """A story has the id of its topic, if it has one."""
    return db.one("SELECT topic FROM documents WHERE found = ?1 AND +topic = ?1", story)


def _regroup(
    db: Database,
    numbers: list[int],
    labels: Sequence[Hashable],
    stories: list[Hashable],
    fixed: set[Hashable],
) -> None:
    """The first `numbers` are stored documents, which have `stories`. The rest are new."""
    joined = set(labels[len(stories) :])
    touched = {story for story, label in zip(stories, labels, strict=False) if label in joined}
    groups: dict[Hashable, list[int]] = defaultdict(list)
    for n, label in enumerate(labels):
        if label in joined:
            groups[label].append(n)
        elif stories[n] in touched and stories[n] not in fixed:
            groups[stories[n], label].append(n)  # left behind, and joining no untouched story
    for label, members in groups.items():
        held = [n for n in members if n < len(stories) and stories[n] in fixed]
        wholes = [_story_of(db, numbers[n]) for n in held]
        if isinstance(label, str):
            # It is a topic, which a correction may have merged into another.
            query = """SELECT found FROM documents WHERE topic = ?1 AND found NOT NULL
                GROUP BY found ORDER BY found = ?1 DESC, count(*) DESC, found"""
            wholes.insert(0, db.one(query, label) or label)
        story, *others = dict.fromkeys(wholes or [db.take("last group", 1)])
        db.many("UPDATE documents SET found = ? WHERE found = ?", ((story, o) for o in others))
        rows = ((story, numbers[n]) for n in members)
        db.many("UPDATE documents SET found = ? WHERE original = ?", rows)
        touched.add(story)
    ids = ((story,) for story in touched if isinstance(story, str))
    db.many("INSERT OR IGNORE INTO stale_stories VALUES (?)", ids)
