"""The tables of a result. Each reads one story at a time, so memory does not follow its size."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from hgcn.annotation.anchoring import first_day
from hgcn.formats.answers.columns import (
    EntityRow,
    EventRow,
    MentionRow,
    RoleRow,
    StoryRow,
    TextRow,
    VersionRow,
)
from hgcn.formats.answers.disagreements import find_disagreements, story_disagreements
from hgcn.formats.answers.entities import entity_rows
from hgcn.formats.answers.events import exclusives, rank, story_events
from hgcn.formats.answers.reports import Article, distinct_outlets
from hgcn.formats.answers.resolved_text import resolved_text
from hgcn.formats.answers.rows import Event
from hgcn.formats.answers.sorting import external_sort
from hgcn.formats.answers.table import Table
from hgcn.formats.answers.timelines import (
    find_subject,
    in_time_order,
    is_notable,
    time_order,
    timeline_events,
)
from hgcn.records.annotation import ROLES
from hgcn.records.results import Result
from hgcn.runtime.errors import InputError


def table(result: Result, name: str) -> Table[Any]:
    if name not in TABLES:
        raise InputError("table", f"expected one of {', '.join(TABLES)}, got {name!r}")
    row, rows = TABLES[name]
    return Table(row, partial(rows, result))


def timeline(result: Result, subject: str, *, everything: bool = False) -> Table[EventRow]:
    """`subject` is a story's id, or an entity's id or name."""
    found = find_subject(result, subject)

    def rows() -> Iterator[EventRow]:
        events = timeline_events(result, found)
        shown = events if everything else filter(is_notable, events)
        return map(_event_row, external_sort(shown, key=time_order))

    return Table(EventRow, rows)


def _parts(result: Result) -> Iterator[Result]:
    return map(result.part, result.stories)


def _stories(result: Result) -> Iterator[StoryRow]:
    for part in _parts(result):
        [story], events = part.stories, story_events(part)
        articles = list(map(Article, part.documents))
        first = min(articles, key=lambda article: article.order)
        yield StoryRow(
            story=story.id,
            title=story.title,
            sources=story.sources,
            outlets=len(distinct_outlets(article.outlet for article in articles)),
            documents=len(articles),
            first_report=first.id,
            first_reported=first.day,
            last_reported=max((article.day for article in articles if article.day), default=None),
            main_event=events[0].name if events else None,
            main_event_id=events[0].id if events else None,
            events=len(events),
            disagreements=len(story_disagreements(part)),
        )


def _ranked(result: Result) -> Iterator[Event]:
    return external_sort((e for part in _parts(result) for e in story_events(part)), key=rank)


def _event_row(event: Event) -> EventRow:
    fields = event._asdict() | {
        "event": event.id,
        "day": first_day(event.date) if event.date else None,
        "participants": [party.name for party in event.participants],
        "participant_ids": [party.id for party in event.participants],
    }
    return EventRow._make(map(fields.get, EventRow._fields))


def _roles(result: Result) -> Iterator[RoleRow]:
    for event in _ranked(result):
        for filler in (*event.participants, *event.circumstances):
            yield RoleRow(event.id, event.story, event.name, *filler)


def _timelines(result: Result) -> Iterator[EventRow]:
    for part in _parts(result):
        yield from map(_event_row, in_time_order(filter(is_notable, story_events(part))))


def _exclusives(result: Result) -> Iterator[EventRow]:
    for story in result.stories:
        if story.sources > 1:
            part = result.part(story)
            yield from map(_event_row, exclusives(part, story_events(part)))


def _versions(result: Result) -> Iterator[VersionRow]:
    for event, name, story, about, versions in find_disagreements(result):
        for v in versions:
            told = v.sources, list(v.documents), list(v.outlets), v.first_date, v.last_date
            said = about, v.value, v.quantity
            yield VersionRow._make((event, story, name, *said, *told, v.evidence, v.confidence))


def _mentions(result: Result) -> Iterator[MentionRow]:
    for document in result.documents:
        for m in document.mentions:
            cluster = result.clusters[m.cluster]
            own = document.id, document.story, m.kind, m.start, m.end, m.text, m.confidence
            shared = cluster.id, cluster.name, len(cluster.mentions), cluster.sources
            fillers = ([f.text for f in m.roles if f.role == role] for role in ROLES)
            phrase = document.text[slice(*m.phrase)] if m.phrase else None
            stated = m.value, m.quantity, m.status
            yield MentionRow._make((*own, *shared, *fillers, m.type, phrase, *stated))


def _texts(result: Result) -> Iterator[TextRow]:
    for document in result.documents:
        yield TextRow(document.id, document.story, resolved_text(document, result.clusters))


TABLES: dict[str, tuple[type, Callable[[Result], Iterable[Any]]]] = {
    "stories": (StoryRow, _stories),
    "events": (EventRow, lambda result: map(_event_row, _ranked(result))),
    "entities": (EntityRow, lambda result: entity_rows(_parts(result))),
    "roles": (RoleRow, _roles),
    "timelines": (EventRow, _timelines),
    "disagreements": (VersionRow, _versions),
    "exclusives": (EventRow, _exclusives),
    "resolved_text": (TextRow, _texts),
    "mentions": (MentionRow, _mentions),
}
