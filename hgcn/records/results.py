"""What resolving yields. Offsets index the document's `text`, end exclusive."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Literal

from hgcn.records.annotation import Role
from hgcn.records.document import Document, Kind, Span

EntityType = Literal["person", "organisation", "place", "time", "quantity", "other"]
Status = Literal["happened", "negated", "possible"]


@dataclass(frozen=True, slots=True)
class Filler:
    """An entity mention that takes part in an event: arg0 does it, and arg1 undergoes it."""

    role: Role
    start: int
    end: int
    text: str
    cluster: str


@dataclass(frozen=True, slots=True)
class Mention:
    document: str
    kind: Kind
    start: int
    end: int
    text: str
    cluster: str
    confidence: float
    roles: tuple[Filler, ...] = ()
    type: EntityType | None = None  # an entity's, which is that of its whole cluster
    phrase: Span | None = None  # an entity's whole noun phrase
    value: str | None = None  # in ISO 8601: what a time means, or when an event is said to be
    quantity: float | None = None  # how many or how much; an int if it is whole
    status: Status | None = None  # an event's
    lemma: str = field(default="", repr=False)  # of its head word
    tag: str = field(default="", repr=False)  # that word's part of speech, in the Penn tag set


@dataclass(frozen=True, slots=True)
class ResolvedDocument:
    id: str
    text: str = field(repr=False)
    story: str
    copy_of: str | None  # the id of the article that this one is a syndicated copy of
    mentions: list[Mention] = field(repr=False)
    sentences: list[list[Span]] = field(repr=False)  # the span of each word
    given: Document = field(repr=False)  # the input, with any fields of the user's own
    day: date | None = None  # when it was published: its `date`, or else a stamp in its first lines


@dataclass(frozen=True, slots=True)
class Cluster:
    id: str
    kind: Kind
    name: str
    sources: int  # the documents that mention it, with an article's copies counted once
    mentions: Sequence[Mention] = field(repr=False)
    roles: dict[Role, list[str]]  # entity clusters, the most often stated first


@dataclass(frozen=True, slots=True)
class Story:
    id: str
    title: str
    sources: int
    documents: list[str]


@dataclass(frozen=True, repr=False)
class Result:
    """Documents are in the order given. Stories and clusters come most widely reported first."""

    documents: Sequence[ResolvedDocument]
    stories: list[Story]
    clusters: Mapping[str, Cluster]

    @property
    def events(self) -> Sequence[Cluster]:
        return [cluster for cluster in self.clusters.values() if cluster.kind == "event"]

    @property
    def entities(self) -> Sequence[Cluster]:
        return [cluster for cluster in self.clusters.values() if cluster.kind == "entity"]

    def document(self, id: str) -> ResolvedDocument:
        return self._by_id[id]

    def part(self, story: Story) -> Result:
        """One story's documents, in memory. Its `clusters` are still the whole collection's."""
        return Result([self.document(id) for id in story.documents], [story], self.clusters)

    def stories_of(self, cluster: str) -> list[Story]:
        documents = {mention.document for mention in self.clusters[cluster].mentions}
        return [story for story in self.stories if not documents.isdisjoint(story.documents)]

    def current(self, id: str) -> str:
        """The id that a story or cluster has now. In a store, a merged one has its survivor's."""
        return id

    @cached_property
    def _by_id(self) -> dict[str, ResolvedDocument]:
        return {document.id: document for document in self.documents}

    def __repr__(self) -> str:
        parts = ("documents", "stories", "events", "entities")
        return f"Result({', '.join(f'{part}: {len(getattr(self, part))}' for part in parts)})"


class ClusterNames:
    """Names clusters as they first appear: v1, e2, v3, with v for events and e for entities."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}

    def __call__(self, kind: Kind, cluster: Hashable) -> str:
        number = self._numbers.setdefault((kind, cluster), len(self._numbers) + 1)
        return f"{'v' if kind == 'event' else 'e'}{number}"
