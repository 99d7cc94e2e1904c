"""Finding the boilerplate, the original and the story of each document that waits for them.

They are taken a batch at a time, each beside the stored documents that resemble it.
What was found of a stored document stays, but that a newcomer may join two stories.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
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

        reports = list(map(report_of, drafts, (found.ignored for found in boilerplate)))
        near = search.resembling(reports)
        old_drafts, old_reports = stored_reports(db, near)
        numbers, drafts, reports = near + batch, old_drafts + drafts, old_reports + reports
        topics = [db.one("SELECT topic FROM documents WHERE number = ?", n) for n in numbers]
        originals = find_originals(drafts, reports, topics)
        for n in range(len(near)):
            originals[n] = n if originals[n] < len(near) else originals[n]
        stories = [db.one("SELECT found FROM documents WHERE number = ?", n) for n in near]
        fenced = _fenced(db)
        earlier = {n: Earlier(story, story in fenced) for n, story in enumerate(stories)}
        of_story = {story: _topic_of(db, story) for story in set(stories)}
        topics[: len(near)] = map(of_story.get, stories)
        labels = story_labels(
            Reports(drafts, reports, topics, originals),
            self.params,
            self.model,
            join_topics=self.join_topics,
            earlier=earlier,
        )

        groups: dict[Hashable, list[int]] = defaultdict(list)
        for n, label in enumerate(labels):
            groups[label].append(n)
        turn = db.take("last turn", len(batch))
        for label, members in groups.items():
            if new := [n for n in members if n >= len(near)]:
                story = _join(db, label, [numbers[n] for n in members if n < len(near)])
                db.many(
                    "UPDATE documents SET turn = ?, original = ?, found = ? WHERE number = ?",
                    ((turn + n - len(near), numbers[originals[n]], story, numbers[n]) for n in new),
                )
        longer = [(numbers[o], n) for n, o in zip(near, originals, strict=False) if o >= len(near)]
        db.many("UPDATE documents SET original = ? WHERE original = ?", longer)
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


def _fenced(db: Database) -> set[Hashable]:
    query = """SELECT d.found FROM corrections c JOIN anchors a ON a.correction = c.number
        JOIN documents d ON d.number = a.document WHERE kind = 'story' AND decision = 'different'"""
    return set(db.column(query))


def _topic_of(db: Database, story: Hashable) -> str | None:
    """A story has the id of its topic, if it has one."""
    return db.one("SELECT topic FROM documents WHERE found = ?1 AND +topic = ?1", story)


def _join(db: Database, label: Hashable, stored: list[int]) -> Hashable:
    """Make one story of those that hold the `stored` documents, and of `label` if it is a topic."""
    stories = [db.one("SELECT found FROM documents WHERE number = ?", n) for n in stored]
    if isinstance(label, str):
        # A correction may have merged it into another.
        query = """SELECT found FROM documents WHERE topic = ?1 AND found NOT NULL
            GROUP BY found ORDER BY found = ?1 DESC, count(*) DESC, found"""
        stories.insert(0, db.one(query, label) or label)
    story, *others = dict.fromkeys(stories or [db.take("last group", 1)])
    db.many("UPDATE documents SET found = ? WHERE found = ?", ((story, o) for o in others))
    for touched in (story, *others):
        if isinstance(touched, str):
            db("INSERT OR IGNORE INTO stale_stories VALUES (?)", touched)
    return story
