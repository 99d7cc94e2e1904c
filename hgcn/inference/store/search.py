"""Finding the stored documents that bear on a batch of new ones, without reading the rest."""

from array import array
from collections import Counter
from functools import cached_property

import numpy as np
from scipy.sparse import csc_matrix, csr_matrix

from hgcn.inference.store.database import Database, index_key
from hgcn.stories.boilerplate import sentence_key
from hgcn.stories.neighbours import candidates, products
from hgcn.stories.reports import Report
from hgcn.stories.views import Vocabulary, key_terms

_SHARERS = 4  # of a sentence: enough to tell whether it is boilerplate
_MOST_SHARERS = 2000
_POSTINGS = 200  # of a term, the latest first
_NEIGHBOURS = 10
_LEAST_LIKENESS = 0.08
_OF_A_STORY = 16  # the story model counts no more
_MOST_RESEMBLING = 5000
_STEPS = 1000  # a weight is stored as a small integer


class Search:
    def __init__(self, db: Database, drafts: list[Report], vocabulary: Vocabulary) -> None:
        self._db, self._drafts, self._vocabulary = db, drafts, vocabulary
        self._last_turn = db.one("SELECT max(turn) FROM documents")
        self._terms: tuple[csr_matrix, list[int]] | None = None

    @staticmethod
    def forget_old(db: Database) -> None:
        if db.one("SELECT 1 FROM old_turns"):
            for table in ("sentence_index", "term_index"):
                db(f"DELETE FROM {table} WHERE turn IN old_turns")

    def sharing_sentences(self) -> list[int]:
        if not self._last_turn:
            return []
        query = "SELECT turn FROM sentence_index WHERE key = ? ORDER BY turn DESC LIMIT ?"
        keys = sorted(set().union(*self._sentences))
        shared = Counter(turn for key in keys for turn in self._db.column(query, key, _SHARERS))
        query = "SELECT number FROM documents WHERE turn = ?"
        return [self._db.one(query, turn) for turn, _ in shared.most_common(_MOST_SHARERS)]

    def resembling(self, reports: list[Report]) -> list[int]:
        """The originals that are most like `reports`, each with some more of its story."""
        if not self._last_turn:
            return []
        found: dict[int, None] = {}
        stories = set()
        for turn in self._nearest(reports):
            query = "SELECT original, found FROM documents WHERE turn = ?"
            original, story = self._db(query, turn).fetchone()
            found[original] = None
            if story not in stories:
                stories.add(story)
                query = """SELECT number FROM documents WHERE found = ? AND original = number
                    ORDER BY turn DESC LIMIT ?"""
                found |= dict.fromkeys(self._db.column(query, story, _OF_A_STORY))
            if len(found) >= _MOST_RESEMBLING:
                break
        return list(found)

    def index(self, first_turn: int, reports: list[Report]) -> None:
        weights, keys = self._key_terms(reports)
        cells = weights.tocoo()
        columns = np.array(keys, np.int64)[cells.col], first_turn + cells.row, cells.data * _STEPS
        terms = np.stack(columns, axis=1).astype(np.int64)
        rows = terms[terms[:, 0].argsort(kind="stable")].tolist()
        self._db.many("INSERT OR IGNORE INTO term_index VALUES (?, ?, ?)", rows)
        sentences = ((k, turn) for turn, own in enumerate(self._sentences, first_turn) for k in own)
        self._db.many("INSERT INTO sentence_index VALUES (?, ?)", sorted(sentences))

    @cached_property
    def _sentences(self) -> list[set[int]]:
        texts = (map(sentence_key, (draft.title, *draft.sentences)) for draft in self._drafts)
        return [{index_key(text) for text in own if text} for own in texts]

    def _key_terms(self, reports: list[Report]) -> tuple[csr_matrix, list[int]]:
        if not self._terms:
            weights, stems = key_terms(reports, self._vocabulary)
            self._terms = weights, list(map(index_key, stems))
        return self._terms

    def _nearest(self, reports: list[Report]) -> list[int]:
        """Turns, the most alike first."""
        queries, keys = self._key_terms(reports)
        turns, weights, ends = array("i"), array("f"), [0]
        query = "SELECT turn, weight FROM term_index WHERE key = ? ORDER BY turn DESC LIMIT ?"
        for column, holders in enumerate(queries.getnnz(0)):
            for turn, weight in self._db(query, keys[column], _POSTINGS) if holders else ():
                turns.append(turn)
                weights.append(weight / _STEPS)
            ends.append(len(turns))
        shape = self._last_turn + 1, queries.shape[1]
        stored = csc_matrix((weights, turns, ends), shape).tocsr()
        rows, columns = candidates(queries, stored, _NEIGHBOURS)
        likeness = products(queries, stored, rows, columns)
        order = np.argsort(-likeness, kind="stable")[: (likeness >= _LEAST_LIKENESS).sum()]
        return list(dict.fromkeys(columns[order].tolist()))
