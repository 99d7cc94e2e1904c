"""Samples of dates, quantities and statuses to label, with each one's coverage.

    python -m benchmarks.answers ARTICLES.jsonl

The rules were written on the articles whose id has an even CRC-32. The samples are from the rest.
"""

import random
import zlib
from collections.abc import Iterator
from pathlib import Path

import click

import hgcn
from hgcn.annotation.normalisation import one_line
from hgcn.formats.answers.events import story_events
from hgcn.records.jsonl import read_documents
from hgcn.records.results import Mention, ResolvedDocument, Result
from hgcn.stories.datelines import is_dateline

_SAMPLE = 100
_CONTEXT = 130  # characters


def samples(result: Result, seed: int) -> Iterator[str]:
    held_out = {d.id: d for d in result.documents if zlib.crc32(d.id.encode()) % 2}
    mentions = [
        (m, in_context(document, m))
        for document in held_out.values()
        for m in document.mentions
        if not is_dateline(_line(document, m))  # which would be too easy
    ]
    events = [
        event
        for story in result.stories
        for event in story_events(result.part(story))
        if event.evidence_document in held_out
    ]
    counted = [(m, line) for m, line in mentions if m.kind == "entity" and m.type != "time"]
    kinds = {
        "dates of time mentions": [
            m.value and f"{m.value} | {held_out[m.document].day:%a %F} | {line}"
            for m, line in mentions
            if m.kind == "entity" and (m.type == "time" or m.value)
        ],
        "quantities of other entity mentions": [
            None if m.quantity is None else f"{m.quantity} | {line}" for m, line in counted
        ],
        "statuses of event mentions other than happened": [
            None if m.status == "happened" else f"{m.status} | {line}"
            for m, line in mentions
            if m.kind == "event"
        ],
        "stated dates of events": [
            f"{e.date} | {held_out[e.evidence_document].day:%a %F} | {e.trigger} | {e.evidence}"
            if e.date_from == "text"
            else None
            for e in events
        ],
    }
    for kind, lines in kinds.items():
        found = sorted(filter(None, lines))
        yield f"\n{kind}: {len(found):,} of {len(lines):,}"
        drawn = random.Random(seed).sample(found, min(_SAMPLE, len(found)))
        yield from (f"{number} {line}" for number, line in enumerate(drawn, 1))


def in_context(document: ResolvedDocument, mention: Mention) -> str:
    before = document.text[max(mention.start - _CONTEXT, 0) : mention.start]
    return one_line(f"{before}[[{mention.text}]]{document.text[mention.end :][: _CONTEXT // 2]}")


def _line(document: ResolvedDocument, mention: Mention) -> str:
    return document.text[document.text.rfind("\n", 0, mention.start) + 1 :].partition("\n")[0]


@click.command(help=__doc__)
@click.argument("articles", type=click.Path(path_type=Path))
@click.option("--seed", default=0)
def main(articles: Path, seed: int) -> None:
    for line in samples(hgcn.load().resolve(read_documents(articles), progress=True), seed):
        click.echo(line)


if __name__ == "__main__":
    main()
