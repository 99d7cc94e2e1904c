"""Each mention with the document and sentence that it stands in."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple
from urllib.parse import urlsplit

from hgcn.annotation.normalisation import one_line
from hgcn.records.document import Span
from hgcn.records.results import Filler, Mention, ResolvedDocument, Result

_EVIDENCE_CHARACTERS = 400


class Article:
    """A document, and what is looked up in it again and again."""

    def __init__(self, document: ResolvedDocument) -> None:
        self.document, self.id, self.day = document, document.id, document.day
        self.source = document.copy_of or document.id
        self.outlet = outlet_of(document)
        # Earliest first. Ties go by the text, as neither order nor ids may decide.
        self.order = self.day or date.max, bool(document.copy_of), document.text, document.id
        self._entities: dict[Span, Mention] = {
            (m.start, m.end): m for m in document.mentions if m.kind == "entity"
        }

    def entity(self, filler: Filler) -> Mention:
        return self._entities[filler.start, filler.end]


class Report(NamedTuple):
    article: Article
    mention: Mention
    sentence: int
    depth: int  # how many sentences with an event come before, so boilerplate does not count

    @property
    def span(self) -> Span:
        words = self.article.document.sentences[self.sentence]
        return words[0][0], words[-1][1]

    @property
    def in_headline(self) -> bool:
        return self.depth == 0 and self.article.document.text[self.span[1] - 1].isalnum()

    @property
    def evidence(self) -> str:
        """Its sentence, or of a very long one the part around it."""
        (start, end), half = self.span, _EVIDENCE_CHARACTERS // 2
        first = max(start, min(self.mention.start - half, end - 2 * half))
        last = min(end, first + 2 * half)
        text = one_line(self.article.document.text[first:last])
        return "…" * (first > start) + text + "…" * (last < end)


def event_reports(part: Result) -> dict[str, list[Report]]:
    """By event, and there from the earliest report on."""
    reports = defaultdict(list)
    for article in sorted(map(Article, part.documents), key=lambda article: article.order):
        starts = [words[0][0] for words in article.document.sentences]
        depths: dict[int, int] = {}
        events = (m for m in article.document.mentions if m.kind == "event")
        for mention in sorted(events, key=lambda m: m.start):
            sentence = max(bisect_right(starts, mention.start) - 1, 0)
            depth = depths.setdefault(sentence, len(depths))
            reports[mention.cluster].append(Report(article, mention, sentence, depth))
    return reports


def is_asserted(mention: Mention) -> bool:
    """Whether its status is stated. A bare noun ("the vote") has `happened` for want of a sign."""
    return mention.status != "happened" or mention.tag in ("VBD", "VBN", "VBZ", "VBP")


def count_sources(reports: Iterable[Report]) -> int:
    return len({report.article.source for report in reports})


def outlet_of(document: ResolvedDocument) -> str | None:
    """Its `source`, or else the host of its `url`."""
    if document.given.outlet or not isinstance(document.given.url, str):
        return document.given.outlet
    try:
        return (urlsplit(document.given.url.strip()).hostname or "").removeprefix("www.") or None
    except ValueError:
        return None


def distinct_outlets(names: Iterable[str | None]) -> tuple[str, ...]:
    """Whatever their case, as "Reuters" and "REUTERS" are one."""
    return tuple({name.casefold(): name for name in sorted(filter(None, names))}.values())
