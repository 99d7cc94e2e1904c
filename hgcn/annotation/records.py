"""What annotation yields. Reading it needs no spaCy, and it holds no label or document name."""

from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from pydantic import BaseModel

from hgcn.corpus.document import Document, Kind, Span
from hgcn.corpus.jsonl import read_records
from hgcn.errors import InputError

Role = Literal["arg0", "arg1", "location", "time"]
ROLES: tuple[Role, ...] = get_args(Role)
ROOT = -1


class Tree(BaseModel):
    """One sentence's parse, a list entry for each word, in spaCy's English label sets."""

    words: list[str]
    lemmas: list[str]
    tags: list[str]
    name_types: list[str]
    relations: list[str]
    parents: list[int]

    @cached_property
    def _children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in self.words]
        for word, parent in enumerate(self.parents):
            if parent != ROOT:
                children[parent].append(word)
        return children

    def children(self, word: int, *relations: str) -> list[int]:
        """The dependents of `word`; only those with one of `relations`, if any is given."""
        return [c for c in self._children[word] if not relations or self.relations[c] in relations]

    def path_to_root(self, word: int) -> list[int]:
        path = [word]
        while self.parents[path[-1]] != ROOT:
            path.append(self.parents[path[-1]])
        return path


class Mark(NamedTuple):
    """Where a mention is: a sentence of its document, and words of that sentence."""

    kind: Kind
    sentence: int
    words: list[int]


class PlacedMention(BaseModel):
    """`sentence` indexes the document's sentences; `words` and `head` index that sentence."""

    kind: Kind
    sentence: int
    words: list[int]
    head: int

    @property
    def weighted_words(self) -> list[int]:
        """The words whose mean stands for it: half is its head, and half all its words."""
        return self.words + [self.head] * len(self.words)


class Argument(NamedTuple):
    role: Role
    head: int


class RoleLink(NamedTuple):
    """`event` and `entity` index the document's mentions."""

    event: int
    role: Role
    entity: int


class Annotation(BaseModel):
    version: Literal[1]
    fingerprint: str
    sentences: list[list[str]]
    trees: dict[int, Tree]  # for the sentences that may hold a mention, in order
    offsets: dict[int, list[Span]] = {}  # of those sentences' words, in the document's text
    complete: list[int] = []  # the sentences in which no mention is left unmarked
    mentions: list[PlacedMention] = []
    links: list[RoleLink] = []
    initial_clusters: list[int] = []  # E⁰ for entities, and a singleton for each event

    @cached_property
    def first_rows(self) -> dict[int, int]:
        """Where each parsed sentence starts among the document's word vectors."""
        starts = accumulate((len(tree.words) for tree in self.trees.values()), initial=0)
        return dict(zip(self.trees, starts, strict=False))

    @cached_property
    def name_words(self) -> set[str]:
        return {
            word.lower()
            for tree in self.trees.values()
            for word, tag, name in zip(tree.words, tree.tags, tree.name_types, strict=True)
            if tag.startswith("NNP") and name not in ("", "DATE", "TIME")
        }

    @property
    def text(self) -> str:
        return " ".join(word for words in self.sentences for word in words)

    @property
    def parsed_words(self) -> int:
        return sum(len(tree.words) for tree in self.trees.values())

    def head_row(self, mention: PlacedMention) -> int:
        return self.first_rows[mention.sentence] + mention.head

    def span_rows(self, mention: PlacedMention) -> list[int]:
        return [self.first_rows[mention.sentence] + word for word in mention.weighted_words]

    def span(self, mention: Mark | PlacedMention) -> Span:
        offsets = self.offsets[mention.sentence]
        return offsets[mention.words[0]][0], offsets[mention.words[-1]][1]

    def head_lemma(self, mention: PlacedMention) -> str:
        return self.trees[mention.sentence].lemmas[mention.head]


def read_annotations(path: Path, documents: list[Document]) -> list[Annotation]:
    """The annotation of each of `documents`, in their order."""
    stored = {record.fingerprint: record for _, record in read_records(path, Annotation)}
    annotations = []
    for document in documents:
        if (annotation := stored.get(document.fingerprint())) is None:
            cause = f"made from other documents (it lacks {document.id}); rerun annotate"
            raise InputError(path, cause)
        annotations.append(annotation)
    return annotations
