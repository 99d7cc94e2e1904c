"""A model of plain rules in place of the networks, so that a test knows the right clusters.

A capitalised word is an entity, and one that ends in "ed" is an event. Inside a chunk, the same
word is the same cluster. All else is the product's own: stories, names, ids and corrections.
"""

import sqlite3
from collections import Counter
from contextlib import closing
from itertools import filterfalse

import torch
from spacy.lang.en import English

import hgcn
from hgcn.annotation.names import Profile
from hgcn.annotation.segmentation import segment
from hgcn.annotation.wording import Wording
from hgcn.inference.driver import Driver
from hgcn.inference.predictions import ChunkResult, PredictedMention, Summary
from hgcn.inference.store.database import index_key
from hgcn.inference.store.placing import Placer
from hgcn.stories.datelines import is_dateline
from hgcn.stories.model import StoryModel
from tests.stories.support import PARAMS
from tests.support import ARTICLES

_TOKENIZER, _STORIES = English().tokenizer, StoryModel.load()


class Rules:
    """It stands for a `Resolver`, and notes what it is given to segment and to read."""

    name = "rules"

    def __init__(self, signature="rules", people=()):
        self.signature, self.people = signature, people  # names such as "Ann_Lee"
        self.segmented, self.read = [], []

    def loaded(self, *, fast):
        return self

    def driver(self, *, join_topics, **_):
        def run(chunks):
            return (self._read(chunk) for chunk in chunks)

        return Driver(self._segment, Placer(PARAMS, _STORIES, join_topics), run)

    def _segment(self, documents):
        self.segmented += [document.id for document in documents]
        return [segment(document, _TOKENIZER) for document in documents]

    def _read(self, chunk):
        self.read.append(chunk)
        found = [
            (p, n, at, word, "entity" if word[0].isupper() else "event")
            for p, passage in enumerate(chunk.passages)
            for n in passage.segments.wanted
            for at, word in enumerate(passage.segments.sentences[n])
            if word[0].isupper() or word.endswith("ed")
        ]
        sizes = Counter((kind, word) for *_, word, kind in sorted(found, key=lambda f: f[4]))
        numbers = {word: number for number, (_, word) in enumerate(sizes)}
        mentions, summary = [{} for _ in chunk.passages], Summary({}, {}, {}, {})
        for p, n, at, word, kind in found:
            here = mentions[p].setdefault(n, [])
            agent = [place for place, m in enumerate(here) if kind == "event" and m.type][:1]
            wording = Wording((*agent, word.replace("_", " ")), 1.0, kind == "entity")
            roles, type = tuple(("arg0", a) for a in agent), "person" if kind == "entity" else None
            sure = 0.2 if word == "Unsure" else 0.9
            here.append(PredictedMention(kind, at, at, numbers[word], sure, wording, roles, type))
        for kind in ("entity", "event"):
            words = [word for own, word in sizes if own == kind]
            summary.sizes[kind] = [sizes[kind, word] for word in words]
            if not chunk.is_whole:
                summary.centres[kind] = torch.stack([_vector(word) for word in words])
                summary.facts[kind] = [{} for _ in words]
        for word in numbers.keys() & set(self.people):
            name, seen = tuple(word.lower().split("_")), (chunk.passages[0].name,)
            profile = Profile(name, [], {"person": 1}, frozenset(), (), {}, seen)
            summary.profiles[numbers[word]] = profile
        return ChunkResult(mentions, summary)


def _vector(word):
    chance = torch.Generator().manual_seed(abs(index_key(word)))
    return torch.nn.functional.normalize(torch.randn(256, generator=chance), dim=0)


def article(name, **fields):
    """Without its date stamp, which is boilerplate only once a second article has it."""
    lines = (ARTICLES / f"{name}.txt").read_text(encoding="utf-8").split("\n")
    return {"id": name, "text": "\n".join(filterfalse(is_dateline, lines)), **fields}


def told(topic, **texts):
    return [{"id": id, "text": text, "topic": topic} for id, text in texts.items()]


def mention(store, document, text, nth=0):
    return [m for m in store.result().document(document).mentions if m.text == text][nth]


def cluster(store, document, text, nth=0):
    return mention(store, document, text, nth).cluster


def stories(store):
    return {story.id: set(story.documents) for story in store.result().stories}


def ids(store):
    documents = store.result().documents
    return {(m.document, m.start, m.end): m.cluster for d in documents for m in d.mentions}


def partition(labels):
    return {frozenset(k for k in labels if labels[k] == label) for label in set(labels.values())}


def changes(store, run, *kinds):
    return {(c.change, c.id, c.other) for c in store.changes(run) if c.kind in kinds}


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [line for line in connection.iterdump() if not line.startswith('INSERT INTO "runs"')]


def opened(path=None, **rules):
    return hgcn.Store(path, Rules(**rules))
