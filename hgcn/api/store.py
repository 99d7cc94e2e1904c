"""A collection that grows, in one SQLite file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from hgcn.api.arguments import Text, check_confidence, each_text, entries
from hgcn.formats.answers.answered import Answers
from hgcn.formats.columns import Columns
from hgcn.formats.corrections import read_decisions
from hgcn.formats.intake import take_in
from hgcn.inference.store.database import Database
from hgcn.inference.store.views import StoredResult, stored_changes, stored_document
from hgcn.records.corrections import Change, Correction, Decision, Run
from hgcn.records.dates import DateOrder
from hgcn.records.document import Document
from hgcn.records.jsonl import check_record
from hgcn.records.results import Cluster, Mention, ResolvedDocument, Story
from hgcn.runtime.errors import InputError
from hgcn.runtime.notices import listed

if TYPE_CHECKING:
    from hgcn.api.resolver import Resolver
    from hgcn.inference.driver import Driver
    from hgcn.runtime.checkpoints import Checkpoints

Subject = str | Mapping[str, Any] | Story | Cluster | ResolvedDocument | Mention


class View(StoredResult, Answers):
    """A result that reads its parts from the store when they are asked for."""


class Store:
    """Each call that changes it is one run, which is kept whole or not at all.

    With no `path` it lasts until it is closed, and leaves no file. `resolver` is by default the
    packaged model, and `fast` is by default as the store was made. Reading loads no model.
    """

    def __init__(
        self,
        path: str | PathLike[str] | None = None,
        resolver: Resolver | None = None,
        *,
        fast: bool | None = None,
        progress: bool = False,
        checkpoints: Checkpoints | None = None,
    ) -> None:
        self._db = Database(None if path is None else Path(path))
        self._resolver, self._fast = resolver, fast
        self._progress, self._checkpoints = progress, checkpoints

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._db.close()

    def add(
        self,
        texts: Text | Iterable[Text],
        *,
        min_confidence: float | None = None,
        join_topics: bool = False,
        columns: Mapping[str, str] | None = None,
        date_order: DateOrder | None = None,
    ) -> Run:
        """As `Resolver.resolve`. A text with no id is named by a digest of its content.

        `min_confidence` holds for the whole collection, until another is given.
        """
        table = entries(each_text(texts))
        taken = take_in([table], Columns(columns, date_order), lasting_ids=True)
        documents = (document for _, document in taken)
        return self.add_documents(documents, min_confidence=min_confidence, join_topics=join_topics)

    def add_documents(
        self,
        documents: Iterable[Document],
        *,
        min_confidence: float | None = None,
        join_topics: bool = False,
        is_final: bool = False,
    ) -> Run:
        """For documents that have been checked. With `is_final`, no more will come."""
        from hgcn.inference.store.documents import put_documents

        if min_confidence is not None:
            check_confidence(min_confidence)
        with self._db.writing(create=True):
            driver = self._driver(join_topics=join_topics)
            if min_confidence not in (None, self._db.setting("min confidence") or 0):
                self._db.set("min confidence", float(min_confidence or 0))
                self._db("INSERT INTO stale_stories SELECT id FROM stories")
            put_documents(self._db, documents, driver.segment)
            driver.update(self._db, is_final=is_final)
            return self._summary()

    def remove(self, ids: str | Iterable[str]) -> Run:
        """Take documents out, with all that was read from them."""
        from hgcn.inference.store.documents import document_number, remove_document

        with self._db.writing(create=False):
            named = [ids] if isinstance(ids, str) else map(str, ids)
            numbers = {id: document_number(self._db, id) for id in named}
            if unknown := [id for id, number in numbers.items() if not number]:
                raise InputError(self._db.name, f"has no document with the id {listed(unknown)}")
            for number in filter(None, numbers.values()):
                remove_document(self._db, number)
            self._driver().update(self._db)
            return self._summary()

    def rebuild(self) -> Run:
        """Resolve all of it afresh, with this model. Ids and corrections are carried over."""
        from hgcn.inference.store.documents import put_documents

        with (db := self._db).writing(create=False):
            db("DELETE FROM settings WHERE name = 'model'")
            db("DELETE FROM passages")
            driver, numbers = self._driver(), db.column("SELECT number FROM documents")
            put_documents(db, (stored_document(db, n) for n in numbers), driver.segment, again=True)
            driver.update(db)
            return self._summary()

    def same(self, a: Subject, b: Subject, note: str | None = None) -> Run:
        """Merge two stories or clusters; or move a document or mention to the other side."""
        return self.correct([{"decision": "same", "a": a, "b": b, "note": note}])

    def different(self, a: Subject, b: Subject, note: str | None = None) -> Run:
        """Keep two things apart. If they are together, the document or mention `a` leaves."""
        return self.correct([{"decision": "different", "a": a, "b": b, "note": note}])

    def correct(self, decisions: str | PathLike[str] | Iterable[Mapping[str, Any]]) -> Run:
        """Take in a file of corrections, or mappings like its lines."""
        from hgcn.inference.store.decisions import broken, record

        if isinstance(decisions, str | PathLike):
            checked = list(read_decisions(Path(decisions)))
        else:
            checked = [(str(self._db.name), _decision(fields)) for fields in decisions]
        with (db := self._db).writing(create=False):
            before, last = broken(db), db.one("SELECT coalesce(max(number), 0) FROM corrections")
            record(db, checked)
            self._driver().update(db)
            if failing := broken(db) - before:
                earlier = listed(sorted(number for number in failing if number <= last))
                what = f"correction {earlier}" if earlier else "another correction"
                raise InputError(db.name, f"that contradicts {what}; undo or leave out one of them")
            return self._summary()

    def undo(self, number: int) -> Run:
        from hgcn.inference.store.decisions import undo

        with self._db.writing(create=False):
            undo(self._db, number)
            self._driver().update(self._db)
            return self._summary()

    def corrections(self) -> list[Correction]:
        from hgcn.inference.store.decisions import corrections

        with self._db.reading():
            return list(corrections(self._db))

    def changes(self, run: int | Run | None = None) -> Iterator[Change]:
        """What a run changed: by default the last that changed anything."""
        with self._db.reading():
            last = self._db.one("SELECT max(number) FROM runs") or 0
            if isinstance(run, int) and not 0 < run <= last:
                raise InputError(self._db.name, f"has no run {run}; its last is {last}")
        return stored_changes(self._db, run.number if isinstance(run, Run) else run or last)

    @contextmanager
    def view(self) -> Iterator[View]:
        """It needs little memory, lasts as long as the block, and shows no run that ends in it."""
        with self._db.reading():
            yield View(self._db)

    def result(self) -> Answers:
        """The whole collection, in memory."""
        with self._db.reading():
            whole = StoredResult(self._db).whole()
        return Answers(whole.documents, whole.stories, whole.clusters)

    def _driver(self, *, join_topics: bool = False) -> Driver:
        from hgcn.api.resolver import Resolver

        self._resolver = self._resolver or Resolver()
        made_by, was_fast = self._db.setting("model"), bool(self._db.setting("fast"))
        fast = was_fast if self._fast is None else self._fast
        model = self._resolver.loaded(fast=fast)
        if made_by not in (None, model.signature):
            how = f"{'with' if was_fast else 'without'} --fast"
            cause = (
                f"was made by another model ({self._db.setting('model name')}, {how}); use that "
                "one, or run `hgcn rebuild` with this one, which keeps ids and corrections"
            )
            raise InputError(self._db.name, cause)
        if not made_by:
            self._db.set("model", model.signature)
            self._db.set("model name", model.name)
            self._db.set("fast", fast)
        return model.driver(
            join_topics=join_topics, progress=self._progress, checkpoints=self._checkpoints
        )

    def _summary(self) -> Run:
        query = "SELECT kind, change, count(*) FROM changes WHERE run = ? GROUP BY 1, 2"
        counts = Counter({(kind, change): n for kind, change, n in self._db(query, self._db.run)})
        return Run(self._db.run if counts else None, counts)


def _decision(fields: Mapping[str, Any]) -> Decision:
    if isinstance(fields, Mapping):
        fields = {key: _reference(value) for key, value in fields.items()}
    return check_record(fields, Decision, "the correction")


def _reference(subject: object) -> object:
    match subject:
        case Story():
            return {"id": subject.id, "kind": "story"}
        case Cluster():
            return {"id": subject.id, "kind": subject.kind}
        case ResolvedDocument():
            return {"document": subject.id}
        case Mention():
            return {key: getattr(subject, key) for key in ("document", "start", "end", "kind")}
    return subject
