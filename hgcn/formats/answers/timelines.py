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

_NOTABLE, _NOTABLE_IF_DATED = 0.7, 0.3  # in importance


def timeline_events(result: Result, subject: Story | Cluster) -> Iterator[Event]:
    """Not yet in order."""
    for story in [subject] if isinstance(subject, Story) else result.stories_of(subject.id):
        for event in story_events(result.part(story)):
            if story is subject or involves(event, subject.id):
                yield event


def in_time_order(events: Iterable[Event]) -> list[Event]:
    return sorted(events, key=time_order)


def time_order(event: Event) -> tuple[date, int, bool, float, str, str]:
    """A year comes before its days, and undated events last."""
    day = first_day(event.date) if event.date else date.max
    return day, len(event.date or ""), event.date_from != "text", *rank(event)


def involves(event: Event, entity: str) -> bool:
    return any(filler.id == entity for filler in (*event.participants, *event.circumstances))


def is_notable(event: Event) -> bool:
    least = _NOTABLE_IF_DATED if event.date_from == "text" else _NOTABLE
    return event.trigger not in EMPTY_TRIGGERS and event.importance >= least


def find_story(result: Result, id: str) -> Story | None:
    """Ids that have been merged away lead to their survivors, here and below."""
    id = result.current(id)
    return next((story for story in result.stories if story.id == id), None)


def find_subject(result: Result, subject: str) -> Story | Cluster:
    """A whole name comes before a part of one. Namesakes are refused, with their ids."""
    if story := find_story(result, subject):
        return story
    if (cluster := result.clusters.get(result.current(subject))) and cluster.kind == "entity":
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
    choices = [f"{e.id} ({e.name} in {e.mentions[0].document})" for e in found]
    raise InputError(
        repr(subject), f"several entities have this name; give an id: {listed(choices)}"
    )


def _words(name: str) -> set[str]:
    return set(filter(None, map(fold, name.split())))
