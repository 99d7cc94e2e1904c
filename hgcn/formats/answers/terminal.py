"""Timelines and disagreements as lines to read."""

from collections.abc import Iterable, Iterator

from hgcn.formats.answers.columns import EventRow
from hgcn.formats.answers.rows import Disagreement
from hgcn.runtime.notices import counted, listed, printable


def timeline_lines(events: Iterable[EventRow]) -> Iterator[str]:
    count = marked = 0
    for event in events:
        is_marked = event.date_from == "first report"
        count, marked = count + 1, marked + is_marked
        date = (event.date or "undated") + "*" * is_marked
        notes = [event.status] * (event.status != "happened") + [counted(event.sources, "source")]
        yield printable(f"{date:<12} {event.name} ({', '.join(notes)}; {event.event})")
    if marked:
        yield "* The day of the first report, as no source says when."
    if not count:
        yield "No events."


def disagreement_lines(disagreements: Iterable[Disagreement]) -> Iterator[str]:
    found = None
    for found in disagreements:
        yield printable(f"{found.name} ({found.event}, {found.story}): {found.about}")
        for version in found.versions:
            days = dict.fromkeys(str(d) for d in (version.first_date, version.last_date) if d)
            told = listed(version.documents)
            yield printable(f"  {version.value:<12} {' to '.join(days) or 'undated'}  {told}")
    if found is None:
        yield "No disagreements."
