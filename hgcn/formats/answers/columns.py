"""A row of each table. The annotations are the columns' types in Parquet and pandas."""

from datetime import date as Date
from typing import NamedTuple


class StoryRow(NamedTuple):
    story: str
    title: str
    sources: int
    outlets: int
    documents: int
    first_report: str
    first_reported: Date | None
    last_reported: Date | None
    main_event: str | None
    main_event_id: str | None
    events: int
    disagreements: int


class EventRow(NamedTuple):
    event: str
    story: str
    name: str
    status: str
    date: str | None
    date_from: str | None
    day: Date | None  # the first of `date`
    place: str | None
    place_id: str | None
    participants: list[str]
    participant_ids: list[str]
    sources: int
    outlets: int
    first_report: str
    first_reported: Date | None
    evidence: str
    evidence_document: str
    confidence: float
    importance: float


class EntityRow(NamedTuple):
    entity: str
    name: str
    type: str
    aliases: list[str]
    mentions: int
    sources: int
    outlets: int
    stories: int
    events: int
    first_reported: Date | None
    last_reported: Date | None
    importance: float


class RoleRow(NamedTuple):
    event: str
    story: str
    event_name: str
    role: str
    entity: str
    entity_name: str
    type: str
    sources: int


class VersionRow(NamedTuple):
    event: str
    story: str
    event_name: str
    about: str
    version: str
    quantity: float | None
    sources: int
    documents: list[str]
    outlets: list[str]
    first_reported: Date | None
    last_reported: Date | None
    evidence: str
    confidence: float


class MentionRow(NamedTuple):
    document: str
    story: str
    kind: str
    start: int
    end: int
    text: str
    confidence: float
    cluster: str
    cluster_name: str
    mentions: int
    sources: int
    arg0: list[str]
    arg1: list[str]
    location: list[str]
    time: list[str]
    type: str | None
    phrase: str | None
    value: str | None
    quantity: float | None
    status: str | None


class TextRow(NamedTuple):
    document: str
    story: str
    resolved_text: str
