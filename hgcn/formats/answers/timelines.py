"""The events of a story, or of an entity across stories, in the order of time."""

from collections.abc import Iterable, Iterator
from datetime import date

from hgcn.annotation.anchoring import first_day
from hgcn.annotation.name_parts import fold
from hgcn.formats.answers.events import rank, story_events
from hgcn.formats.answers.importance import EMPTY_TRIGGERS
from hgcn.formats.answers.rows import Event
from hgcn.records.results import Cluster, Result, Story
from hgcn.runtime.errors import InputError
from hgcn.runtime.notices import listed

_NOTABLE = 0.7  # in importance, unless the text dates it


def timeline_events(result: Result, subject: str, *, everything: bool = False) -> Iterator[Event]:
    """Not yet in order. `subject` is a story's id, or an entity's id or name."""
    found = find_subject(result, subject)
    if isinstance(found, Story):
        events = iter(story_events(result.part(found)))
    else:
        stories = stories_of(result, found)
        told = (event for story in stories for event in story_events(result.part(story)))
        events = (event for event in told if involves(event, found.id))
    return events if everything else filter(is_notable, events)


def in_time_order(events: Iterable[Event]) -> list[Event]:
    return sorted(events, key=time_order)


def time_order(event: Event) -> tuple[date, int, bool, float, str, str]:
    """A year comes before its days, and undated events last."""
    day = first_day(event.date) if event.date else date.max
    return day, len(event.date or ""), event.date_from != "text", *rank(event)


def involves(event: Event, entity: str) -> bool:
    return any(filler.id == entity for filler in (*event.participants, *event.circumstances))


def is_notable(event: Event) -> bool:
    is_dated = event.date_from == "text" and bool(event.participants)
    return event.trigger not in EMPTY_TRIGGERS and (is_dated or event.importance >= _NOTABLE)


def stories_of(result: Result, entity: Cluster) -> list[Story]:
    documents = {mention.document for mention in entity.mentions}
    return [story for story in result.stories if not documents.isdisjoint(story.documents)]


def find_subject(result: Result, subject: str) -> Story | Cluster:
    """A whole name comes before a part of one. Namesakes are refused, with their ids."""
    if story := next((story for story in result.stories if story.id == subject), None):
        return story
    if (cluster := result.clusters.get(subject)) and cluster.kind == "entity":
        return cluster
    wanted, whole, partly = _words(subject), [], []
    for entity in result.entities if wanted else ():
        if (words := _words(entity.name)) == wanted:
            whole.append(entity)
        elif wanted < words:
            partly.append(entity)
    if len(found := whole or partly) == 1:
        return found[0]
    if not found:
        raise InputError(repr(subject), "no story has this id, and no entity this id or name")
    choices = [f"{entity.id} ({entity.name}, in {entity.sources:,})" for entity in found]
    raise InputError(
        repr(subject), f"several entities have this name; give an id: {listed(choices)}"
    )


def _words(name: str) -> set[str]:
    return set(filter(None, map(fold, name.split())))
