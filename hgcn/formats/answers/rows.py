"""The answers that are read off a result."""

from datetime import date as Date
from typing import Literal, NamedTuple

from hgcn.records.annotation import Role
from hgcn.records.results import EntityType, Mention, Status

PARTIES = ("arg0", "arg1")


class Participant(NamedTuple):
    role: Role
    id: str
    name: str
    type: EntityType
    sources: int  # that give it this role


class Event(NamedTuple):
    id: str
    story: str
    name: str
    status: Status
    date: str | None  # ISO 8601: a day, week, month or year
    date_from: Literal["text", "first report"] | None
    place: str | None
    place_id: str | None
    participants: tuple[Participant, ...]  # arg0 and arg1, the most often stated first
    sources: int
    outlets: int
    first_report: str  # a document's id
    first_reported: Date | None
    evidence: str  # one sentence
    evidence_document: str
    confidence: float
    importance: float
    trigger: str  # the lemma that most of its mentions have
    circumstances: tuple[Participant, ...]  # location and time


class Version(NamedTuple):
    value: str  # as a reader would put it: "at least 12", "negated"
    quantity: float | None
    mentions: tuple[Mention, ...]  # the event's, one in each of the documents
    documents: tuple[str, ...]
    outlets: tuple[str, ...]
    first_date: Date | None
    last_date: Date | None
    evidence: str
    sources: int
    confidence: float  # that its surest mention is of this event


class Disagreement(NamedTuple):
    event: str
    name: str
    story: str
    about: str  # "status", or what is counted, such as "people"
    versions: tuple[Version, ...]  # the earliest first
