"""The one path from documents to a result, for `predict` and `resolve`, with or without a store."""

from contextlib import closing
from dataclasses import dataclass, replace

from hgcn.annotation.names import Profile
from hgcn.inference.assembly import assemble_story
from hgcn.inference.dating import part_by_date
from hgcn.inference.store.database import Database
from hgcn.inference.store.documents import Segmenter, put_documents, take_out_mentions
from hgcn.inference.store.ids import settle_clusters, settle_stories
from hgcn.inference.store.linking import forget_names, link_stories
from hgcn.inference.store.naming import name_clusters, title_stories
from hgcn.inference.store.placing import Placer
from hgcn.inference.store.reading import RunChunks, plan_stories, read_chunks
from hgcn.inference.store.views import StoredResult
from hgcn.records.document import Document
from hgcn.records.results import Result
from hgcn.runtime.streams import batches

LINKED_WORDS = 500_000  # of the stories whose names are in memory at once


@dataclass(frozen=True)
class Driver:
    segment: Segmenter
    placer: Placer
    run: RunChunks  # gives each chunk's result in order, from a `Pipeline` here or elsewhere
    progress: bool = False
    conflicts: bool = False  # whether the model keeps apart what plainly differs

    def resolve(self, documents: list[Document], min_confidence: float = 0) -> Result:
        """In a store that lasts no longer than the call, and never touches the disk."""
        with closing(Database(in_memory=True)) as db, db.writing(create=True):
            db.set("min confidence", min_confidence)
            put_documents(db, documents, self.segment)
            self.update(db, is_final=True)
            result = StoredResult(db).whole()
        # The user's own fields come back as they were, and not as JSON.
        pairs = zip(result.documents, documents, strict=True)
        return replace(result, documents=[replace(d, text=g.text, given=g) for d, g in pairs])

    def update(self, db: Database, *, is_final: bool = False) -> None:
        """Do all that follows from the documents and decisions that have changed in this run."""
        self.placer.place_all(db, is_final=is_final)
        settle_stories(db)
        planned = plan_stories(db)
        stories = [story for story, _ in planned]
        read_chunks(db, stories, self.run, self.placer, progress=self.progress)

        take_out_mentions(db, "story IN stale_stories")
        forget_names(db)
        first_new, least = db.take("last mention", 0), db.setting("min confidence") or 0
        for some in batches(planned, lambda story: story[1], limit=LINKED_WORDS):
            link_stories(db, {story: self._assemble(db, story, least) for story, _ in some})
        settle_clusters(db, first_new)
        name_clusters(db, first_new)
        title_stories(db, stories)

    def _assemble(self, db: Database, story: str, min_confidence: float) -> dict[int, Profile]:
        profiles = assemble_story(db, story, min_confidence)
        if self.conflicts:
            part_by_date(db, story)
        return profiles
