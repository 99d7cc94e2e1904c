"""Dividing the stories that have changed into chunks, and having the new chunks read."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import lru_cache
from typing import cast

import numpy as np
import safetensors.torch
from tqdm import tqdm

from hgcn.inference import chunks as chunking
from hgcn.inference.chunks import Chunk, Outline, Passage, compared, divide, passages_of
from hgcn.inference.predictions import ChunkResult
from hgcn.inference.store.database import Database
from hgcn.inference.store.packing import pack, unpack
from hgcn.inference.store.placing import Placer, stored_boilerplate, stored_reports
from hgcn.inference.store.views import stored_segments
from hgcn.inference.workers import ChunkNotes, join_result, split_result
from hgcn.records.annotation import Segments
from hgcn.runtime.streams import batches
from hgcn.stories.collection import Comparison, Reports
from hgcn.stories.copies import find_duplicate_sentences
from hgcn.stories.neighbours import Indices, Values
from hgcn.stories.reports import without_unread

RunChunks = Callable[[Iterator[Chunk]], Iterable[ChunkResult]]
_COMPARED_WORDS = 500_000  # at once: they are the story model's only document frequencies
_REREAD_WORDS = 3000  # of a large story, so that its newcomers are not clustered alone


def plan_stories(db: Database) -> list[tuple[str, int]]:
    """The stale stories with their words. The largest come first, so that workers end together."""
    db("UPDATE chunks SET story = NULL WHERE story IN stale_stories")
    planned = []
    for story in db.column("SELECT id FROM stories WHERE id IN stale_stories"):
        passages = _outlines(db, story)
        _plan(db, story, passages)
        first = min((passage.name for passage in passages), default="")
        planned.append((-sum(passage.words for passage in passages), first, story))
    for table in ("passages", "chunk_results"):
        db(f"DELETE FROM {table} WHERE chunk IN (SELECT number FROM chunks WHERE story IS NULL)")
    db("DELETE FROM chunks WHERE story IS NULL")
    return [(story, -words) for words, _, story in sorted(planned)]


def read_chunks(
    db: Database, stories: list[str], run: RunChunks, placer: Placer, *, progress: bool
) -> None:
    query = """SELECT number, (SELECT sum(words) FROM passages WHERE chunk = number) FROM chunks
        WHERE story = ? AND number NOT IN (SELECT chunk FROM chunk_results) ORDER BY number"""
    unread = [row for story in stories for row in db(query, story)]
    if not unread:
        return
    groups = batches(unread, lambda row: row[1], limit=_COMPARED_WORDS)
    chunks = (chunk for some in groups for chunk in _chunks(db, [n for n, _ in some], placer))
    total, hidden = sum(words for _, words in unread), None if progress else True
    with (
        tqdm(desc="resolve", total=total, unit="word", unit_scale=True, disable=hidden) as bar,
        closing(cast(Generator, run(chunks))) as results,  # its workers stop if the disk is full
    ):
        for (number, words), result in zip(unread, results, strict=True):
            _save(db, number, result)
            bar.update(words)


def stored_result(db: Database, chunk: int) -> ChunkResult:
    query = "SELECT notes, centres FROM chunk_results WHERE chunk = ?"
    packed, centres = db(query, chunk).fetchone()
    return join_result(safetensors.torch.load(centres), unpack(ChunkNotes, packed))


def chunk_outlines(db: Database, chunk: int) -> list[Outline]:
    query = (
        "SELECT document, first_sentence, name, words FROM passages WHERE chunk = ? ORDER BY rowid"
    )
    return list(map(Outline._make, db(query, chunk)))


def _save(db: Database, chunk: int, result: ChunkResult) -> None:
    centres, notes = split_result(result)
    row = chunk, pack(notes), safetensors.torch.save(centres)
    db("INSERT INTO chunk_results VALUES (?, ?, ?)", *row)


def _readable(db: Database, document: int) -> Segments:
    return without_unread(stored_segments(db, document), stored_boilerplate(db, document).unread)


def _outlines(db: Database, story: str) -> list[Outline]:
    """An article and its copies at a time, of which a repeated sentence is read once."""
    families = defaultdict(list)
    query = "SELECT original, number FROM documents WHERE story = ? ORDER BY turn"
    for original, number in db(query, story):
        families[original].append(number)
    outlines = []
    for family in families.values():
        segments = [_readable(db, number) for number in family]
        duplicates = find_duplicate_sentences(segments, [0] * len(family))
        for number, own, repeated in zip(family, segments, duplicates, strict=True):
            rows = ((number, n, family[first], at) for n, (first, at) in repeated.items())
            db.many("INSERT INTO duplicates VALUES (?, ?, ?, ?)", rows)
            passages = passages_of(number, own, without=repeated)
            outlines += [Outline(number, p.first_sentence, p.name, p.words) for p in passages]
    return outlines


def _plan(db: Database, story: str, passages: list[Outline]) -> None:
    """A chunk whose passages are all unchanged is kept, where the story has room for it."""
    query = """SELECT DISTINCT c.number, is_whole FROM documents d JOIN passages p
        ON p.document = d.number JOIN chunks c ON c.number = p.chunk WHERE d.story = ?"""
    present, kept = set(passages), {}
    for chunk, is_whole in db(query, story).fetchall():
        own = chunk_outlines(db, chunk)
        # A story that fits in one chunk is clustered as one, and no whole can join another.
        is_alone = is_whole or _words(passages) <= chunking.CHUNK_WORDS
        if present.issuperset(own) and (len(own) == len(present) or not is_alone):
            kept[chunk] = own
    loose = present.difference(*kept.values())
    if loose and kept:
        smallest = min(kept, key=lambda chunk: (_words(kept[chunk]), chunk))
        if _words(kept[smallest]) <= _REREAD_WORDS:
            loose.update(kept.pop(smallest))
    db.many("UPDATE chunks SET story = ? WHERE number = ?", ((story, chunk) for chunk in kept))
    groups = divide(passage for passage in passages if passage in loose)
    for group in groups:
        is_whole = len(groups) + len(kept) == 1
        chunk = db("INSERT INTO chunks VALUES (NULL, ?, ?)", story, is_whole).lastrowid
        db.many("INSERT INTO passages VALUES (?, ?, ?, ?, ?)", ((chunk, *p) for p in group))


def _words(passages: list[Outline]) -> int:
    return sum(passage.words for passage in passages)


def _chunks(db: Database, numbers: list[int], placer: Placer) -> Iterator[Chunk]:
    outlines = [chunk_outlines(db, number) for number in numbers]
    documents = [np.array([passage.document for passage in own]) for own in outlines]
    priors: Iterable = [None] * len(numbers)
    if placer.params.method == "model":
        priors = compared(documents, _same_incident(db, np.hstack(documents).tolist(), placer))

    @lru_cache(1)  # a long document's passages stand together
    def passages(document: int) -> dict[str, Passage]:
        """They count documents from 0, and SQLite from 1."""
        repeated = set(db.column("SELECT sentence FROM duplicates WHERE document = ?", document))
        found = passages_of(document - 1, _readable(db, document), without=repeated)
        return {passage.name: passage for passage in found}

    for number, own, prior in zip(numbers, outlines, priors, strict=True):
        story, is_whole = db(
            "SELECT story, is_whole FROM chunks WHERE number = ?", number
        ).fetchone()
        yield Chunk(story, [passages(p.document)[p.name] for p in own], bool(is_whole), prior)


def _same_incident(
    db: Database, documents: list[int], placer: Placer
) -> Callable[[Indices], Values]:
    query = "SELECT original FROM documents WHERE number = ?"
    original_of = {document: db.one(query, document) for document in documents}
    rows = {original: row for row, original in enumerate(dict.fromkeys(original_of.values()))}
    among = Reports(*stored_reports(db, rows), [None] * len(rows), list(rows.values()))
    row_of = np.zeros(max(documents) + 1, int)
    row_of[list(original_of)] = [rows[original] for original in original_of.values()]
    comparison = Comparison(among, placer.model)
    return lambda pairs: comparison.same_incident(row_of[pairs])
