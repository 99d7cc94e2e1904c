"""One row for each entity, gathered over the stories that it is in."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import groupby
from math import fsum
from typing import NamedTuple

from hgcn.annotation.normalisation import one_line
from hgcn.formats.answers.columns import EntityRow
from hgcn.formats.answers.events import story_events
from hgcn.formats.answers.reports import distinct_outlets, outlet_of
from hgcn.formats.answers.resolved_text import name_span
from hgcn.formats.answers.sorting import external_sort
from hgcn.records.results import Mention, ResolvedDocument, Result

_ALIASES = 5


class _InStory(NamedTuple):
    id: str
    name: str
    type: str
    sources: int  # in all stories
    mentions: int
    names: list[str]
    outlets: set[str | None]
    days: set[date]
    events: list[float]  # the importance of each


def entity_rows(parts: Iterable[Result]) -> Iterator[EntityRow]:
    """Those that take part in the most that matters come first."""
    by_id = external_sort((s for part in parts for s in _in_story(part)), key=lambda s: s.id)
    rows = (_row(list(stories)) for _, stories in groupby(by_id, key=lambda s: s.id))
    return external_sort(rows, key=lambda r: (-r.importance, -r.sources, -r.mentions, r.name))


def _in_story(part: Result) -> Iterator[_InStory]:
    found: dict[str, list[tuple[ResolvedDocument, Mention]]] = defaultdict(list)
    for document in part.documents:
        for mention in document.mentions:
            if mention.kind == "entity":
                found[mention.cluster].append((document, mention))
    outlets = {document.id: outlet_of(document) for document in part.documents}
    events = defaultdict(list)
    for event in story_events(part):
        for filler in (*event.participants, *event.circumstances):
            events[filler.id].append(event.importance * (filler.role != "time"))
    for id, mentions in found.items():
        cluster = part.clusters[id]
        yield _InStory(
            id,
            cluster.name,
            mentions[0][1].type or "other",
            cluster.sources,
            len(mentions),
            [one_line(d.text[slice(*span)]) for d, m in mentions if (span := name_span(m))],
            {outlets[document.id] for document, _ in mentions},
            {document.day for document, _ in mentions if document.day},
            events[id],
        )


def _row(stories: list[_InStory]) -> EntityRow:
    first, days = stories[0], [day for story in stories for day in story.days]
    names = Counter(name for story in stories for name in story.names if name != first.name)
    return EntityRow(
        entity=first.id,
        name=first.name,
        type=first.type,
        aliases=sorted(names, key=lambda name: (-names[name], name))[:_ALIASES],
        mentions=sum(story.mentions for story in stories),
        sources=first.sources,
        outlets=len(distinct_outlets({outlet for story in stories for outlet in story.outlets})),
        stories=len(stories),
        events=sum(len(story.events) for story in stories),
        first_reported=min(days, default=None),
        last_reported=max(days, default=None),
        importance=round(fsum(value for story in stories for value in story.events), 3),
    )
