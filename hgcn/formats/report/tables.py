"""The tables that the page shows. A row refers to another by its number."""

import re
from bisect import bisect_left
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, get_args

from hgcn.annotation.anchoring import first_day
from hgcn.formats.answers.disagreements import story_disagreements
from hgcn.formats.answers.events import rank, story_events
from hgcn.formats.answers.reports import outlet_of
from hgcn.formats.answers.rows import Event
from hgcn.formats.answers.timelines import in_time_order, is_notable
from hgcn.formats.report.columns import Table, pack_numbers
from hgcn.inference.titles import story_title
from hgcn.records.annotation import ROLES
from hgcn.records.results import Cluster, EntityType, Mention, ResolvedDocument, Result
from hgcn.runtime.notices import counted, notify

MOST_CHARACTERS = 25_000_000
_TYPES = ("event", *get_args(EntityType))
_PRONOUN_TAGS = {"PRP", "PRP$", "WP", "WP$", "WDT", "DT"}
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


def report_data(result: Result) -> dict[str, Any]:
    """The most widely reported stories that fit in `MOST_CHARACTERS`, and at least one."""
    tables, characters, left_out = _Tables(), 0, ""
    for story in result.stories:
        part = result.part(story)
        characters += sum(len(document.text) for document in part.documents)
        if characters > MOST_CHARACTERS and tables.stories:
            left_out = (
                f"The report holds the {len(tables.stories):,} most widely reported of "
                f"{counted(len(result.stories), 'story', 'stories')} ({len(tables.articles):,} of "
                f"{counted(len(result.documents), 'article')}). The rest would make it too large."
            )
            notify(left_out)
            break
        tables.add_story(part)
    return {"leftOut": left_out, "types": _TYPES, "roleNames": ROLES} | tables.packed()


class _Tables:
    """A story's articles stand together, as do an article's mentions and an event's roles."""

    def __init__(self) -> None:
        self.stories = Table(id=str, title=str, articles=int)
        self.articles = Table(
            id=str, headline=str, outlet=str, day=str, url=str, text=str,
            story=int, source=int, isCopy=int, mentions=int,
        )  # fmt: skip
        self._mentions = Table(start=int, length=int, cluster=int, confidence=int, pronoun=int)
        self._clusters = Table(
            id=str, name=str, type=int, linked=int,
            # Only an event has these.
            story=int, status=str, date=str, dateIsStated=int, isNotable=int, roles=int,
        )  # fmt: skip
        self._roles = Table(event=int, role=int, entity=int)
        self._disagreements: list[dict[str, Any]] = []
        self._rows: dict[str, int] = {}  # of clusters
        self._sources: dict[str, int] = {}  # the first row of an article or of its copies
        self._outlets: dict[str, str] = {}  # one spelling of each, for the filter
        self._events: list[Event] = []
        self._entities: list[tuple[int, int, int]] = []  # sort keys that end in the row

    def add_story(self, part: Result) -> None:
        [story] = part.stories
        documents = _by_date(part)
        for mention in (m for document in documents for m in document.mentions):
            if mention.kind == "entity" and mention.cluster not in self._rows:
                self._add_entity(part.clusters[mention.cluster], mention.type or "other")
        for event in story_events(part):
            if event.id not in self._rows:
                self._add_event(part.clusters[event.id], event)
        rows: dict[Mention, int] = {}
        for document in documents:
            rows |= self._add_article(document, part.clusters)
        for found in story_disagreements(part):
            versions = [
                {"value": version.value, "mentions": sorted(rows[m] for m in version.mentions)}
                for version in found.versions
            ]
            event_row = self._rows[found.event]
            self._disagreements.append(
                {"event": event_row, "about": found.about, "versions": versions}
            )
        self.stories.add(id=story.id, title=story.title, articles=len(documents))

    def packed(self) -> dict[str, Any]:
        ranked = sorted(self._events, key=rank)
        orders = {
            "events": [self._rows[event.id] for event in ranked],
            "timeline": [self._rows[e.id] for e in in_time_order(ranked)],
            "entities": [row for *_, row in sorted(self._entities)],
        }
        tables = {
            "stories": self.stories.packed(),
            "articles": self.articles.packed(),
            "mentions": self._mentions.packed(),
            "clusters": self._clusters.packed(),
            "roles": self._roles.packed(),
            "orders": {name: pack_numbers(rows) for name, rows in orders.items()},
        }
        return {"disagreements": self._disagreements, "tables": tables}

    def _add_cluster(self, cluster: Cluster, **more: str | int) -> None:
        self._rows[cluster.id] = len(self._clusters)
        self._clusters.add(
            id=cluster.id, name=cluster.name, linked=len(cluster.mentions) > 1, **more
        )

    def _add_entity(self, cluster: Cluster, type: str) -> None:
        self._entities.append((-cluster.sources, -len(cluster.mentions), len(self._clusters)))
        self._add_cluster(cluster, type=_TYPES.index(type))

    def _add_event(self, cluster: Cluster, event: Event) -> None:
        fillers = sorted(
            event.participants + event.circumstances, key=lambda f: ROLES.index(f.role)
        )
        for filler in fillers:
            role, entity = ROLES.index(filler.role), self._rows[filler.id]
            self._roles.add(event=len(self._clusters), role=role, entity=entity)
        self._events.append(event)
        self._add_cluster(
            cluster,
            story=len(self.stories),
            status="" if event.status == "happened" else event.status,
            date=_shown_date(event.date or ""),
            dateIsStated=event.date_from == "text",
            isNotable=is_notable(event),
            roles=len(fillers),
        )

    def _add_article(
        self, document: ResolvedDocument, clusters: Mapping[str, Cluster]
    ) -> dict[Mention, int]:
        """The rows of its events' mentions."""
        outlet = outlet_of(document) or ""
        given, offset, rows = document.given, _utf16_offsets(document.text), {}
        for m in sorted(document.mentions, key=lambda m: (m.start, -m.end)):
            if m.kind == "event":
                rows[m] = len(self._mentions)
            self._mentions.add(
                start=offset(m.start),
                length=offset(m.end) - offset(m.start),
                cluster=self._rows[m.cluster],
                confidence=int(100 * m.confidence + 1e-9),  # down, to agree with --min-confidence
                pronoun=m.tag in _PRONOUN_TAGS,
            )
        self.articles.add(
            id=document.id,
            headline=_headline(document, clusters),
            outlet=self._outlets.setdefault(outlet.casefold(), outlet),
            day=document.day.isoformat() if document.day else "",
            url=given.url.strip() if isinstance(given.url, str) else "",
            text=document.text,
            story=len(self.stories),
            source=self._sources.setdefault(document.copy_of or document.id, len(self.articles)),
            isCopy=document.copy_of is not None,
            mentions=len(document.mentions),
        )
        return rows


def _by_date(part: Result) -> list[ResolvedDocument]:
    """Originals come before copies, so that each source's first row is its original."""
    return sorted(part.documents, key=lambda d: (d.copy_of is not None, d.day or date.max, d.id))


def _headline(document: ResolvedDocument, clusters: Mapping[str, Cluster]) -> str:
    if title := " ".join((document.given.title or "").split()):
        return title
    return story_title([document], clusters)


def _shown_date(iso: str) -> str:
    """Few readers know a week's number, so a week is given as "W" and its Monday."""
    return f"W{first_day(iso)}" if "W" in iso else iso


def _utf16_offsets(text: str) -> Callable[[int], int]:
    """JavaScript counts a character such as an emoji as two."""
    wide = [match.start() for match in _ASTRAL.finditer(text)]
    return lambda offset: offset + bisect_left(wide, offset)
