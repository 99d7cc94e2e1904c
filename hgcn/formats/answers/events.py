"""One row for each event of a story, from all that its sources say of it."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean, mode

from hgcn.annotation.anchoring import holds
from hgcn.annotation.wording import is_pronoun
from hgcn.formats.answers.importance import EMPTY_TRIGGERS, importance
from hgcn.formats.answers.reports import (
    Report,
    count_sources,
    distinct_outlets,
    event_reports,
    is_asserted,
)
from hgcn.formats.answers.rows import PARTIES, Event, Participant
from hgcn.records.annotation import Role
from hgcn.records.results import Result, Status

# A mention's vote on the status: "resigned" or "did not resign", "may resign", "the resignation".
_ASSERTED, _POSSIBLE, _BARE = 1.5, 0.75, 0.375
_MOST_FOR_A_SOURCE = 2
_WELL_TOLD = range(50, 260)  # characters: more than a headline, and still read at a glance


def story_events(part: Result) -> list[Event]:
    """The events of `Result.part`, what matters most first."""
    events = (_event(id, reports, part) for id, reports in event_reports(part).items())
    return sorted(events, key=rank)


def rank(event: Event) -> tuple[float, str, str]:
    return -event.importance, event.name, event.evidence


def exclusives(part: Result, events: list[Event]) -> Iterator[Event]:
    """Those of `events` that one source reports, in a story that has several.

    A missed link would look the same, so no other source may have used the event's word. Nor
    does a headline or a bare noun count, as it mostly retells something in other words.
    """
    if part.stories[0].sources < 2:
        return
    users = defaultdict(set)
    for document in part.documents:
        for mention in document.mentions:
            users[mention.lemma].add(document.copy_of or document.id)
    reports = event_reports(part)
    for event in events:
        is_alone = event.sources == 1 and len(users[event.trigger]) == 1
        is_news = event.status != "possible" and event.trigger not in EMPTY_TRIGGERS
        told = (is_asserted(r.mention) and not r.in_headline for r in reports[event.id])
        if is_alone and is_news and event.participants and any(told):
            yield event


def _event(id: str, reports: list[Report], part: Result) -> Event:
    first = reports[0].article
    status, date = _status(reports), _date(reports)
    fillers = _fillers(reports, part)
    parties = tuple(filler for filler in fillers if filler.role in PARTIES)
    place = max(
        (f for f in fillers if f.role == "location" and f.type == "place"),
        key=lambda filler: (filler.name[:1].isupper(), filler.sources),
        default=None,
    )
    trigger = mode(report.mention.lemma for report in reports)
    evidence = max(reports, key=lambda report: _as_evidence(report, status, date, trigger))
    return Event(
        id=id,
        story=first.document.story,
        name=part.clusters[id].name,
        status=status,
        date=date or (first.day.isoformat() if first.day else None),
        date_from="text" if date else "first report" if first.day else None,
        place=place.name if place else None,
        place_id=place.id if place else None,
        participants=parties,
        sources=count_sources(reports),
        outlets=len(distinct_outlets({report.article.outlet for report in reports})),
        first_report=first.id,
        first_reported=first.day,
        evidence=evidence.evidence,
        evidence_document=evidence.article.id,
        confidence=round(fmean([report.mention.confidence for report in reports]), 3),
        importance=importance(
            reports, parties=len(parties), is_dated=bool(date), is_possible=status == "possible"
        ),
        trigger=trigger,
        circumstances=tuple(filler for filler in fillers if filler.role not in PARTIES),
    )


def _status(reports: list[Report]) -> Status:
    """What most sources say. "May resign" gives way to a later "resigned"; a tie is left open."""
    if len({report.mention.status for report in reports}) == 1:
        return reports[0].mention.status or "happened"
    done = [
        r.article.day for r in reports if r.mention.status == "happened" and is_asserted(r.mention)
    ]
    settled = max(filter(None, done), default=None)
    said: dict[tuple[Status, str], float] = defaultdict(float)
    for article, mention, _, _ in reports:
        status = mention.status or "happened"
        is_outdated = status != "happened" and settled and article.day and article.day < settled
        if not is_outdated:
            weight = _ASSERTED if is_asserted(mention) else _BARE
            said[status, article.source] += _POSSIBLE if status == "possible" else weight
    votes: dict[Status, float] = {"possible": 0, "happened": 0, "negated": 0}
    for (status, _), weight in said.items():
        votes[status] += min(weight, _MOST_FOR_A_SOURCE)
    if votes["happened"] == votes["negated"]:
        return "possible"
    return max(votes, key=votes.__getitem__)


def _date(reports: list[Report]) -> str | None:
    """The time that fits most sources, as finely as any states it. None if two fit as many."""
    stated = {(r.mention.value, r.article.source) for r in reports if r.mention.value}
    values = {value for value, _ in stated}
    if len(values) < 2:
        return next(iter(values), None)
    finest = [v for v in values if not any(v != other and holds(v, other) for other in values)]
    votes = {v: len({source for wider, source in stated if holds(wider, v)}) for v in finest}
    best = [value for value in finest if votes[value] == max(votes.values())]
    return best[0] if len(best) == 1 else None


def _fillers(reports: list[Report], part: Result) -> list[Participant]:
    """An entity takes the role that most sources give it."""
    sources: dict[tuple[str, Role], set[str]] = {}
    types = {}
    for article, mention, _, _ in reports:
        for filler in mention.roles:
            sources.setdefault((filler.cluster, filler.role), set()).add(article.source)
            types[filler.cluster] = article.entity(filler).type or "other"
    found: dict[str, Participant] = {}
    for (id, role), stating in sorted(sources.items(), key=lambda item: -len(item[1])):
        if id not in found and not is_pronoun(name := part.clusters[id].name):
            found[id] = Participant(role, id, name, types[id], len(stating))
    return list(found.values())


def _as_evidence(report: Report, status: Status, date: str | None, trigger: str) -> tuple[int, ...]:
    mention, (start, end) = report.mention, report.span
    return (
        mention.status == status,
        mention.value == date,
        end - start in _WELL_TOLD,
        min(len(mention.roles), 3) + (mention.lemma == trigger) + mention.tag.startswith("V"),
        -report.depth,
    )
