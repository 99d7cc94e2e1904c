"""Where the sources of one event give different counts, or differ on whether it happened."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from hgcn.annotation.anchoring import holds
from hgcn.annotation.lexicon import word_set
from hgcn.annotation.quantities import HARMING, read_number
from hgcn.formats.answers.importance import EMPTY_TRIGGERS
from hgcn.formats.answers.reports import Report, count_sources, distinct_outlets, event_reports
from hgcn.formats.answers.rows import PARTIES, Disagreement, Version
from hgcn.formats.answers.timelines import find_story
from hgcn.records.results import Mention, Result
from hgcn.runtime.errors import InputError

_ROUGHLY = "about|around|some|roughly|approximately|nearly|almost|an estimated|more than|over"
_HEDGE = re.compile(rf"\b(({_ROUGHLY})|at least|up to|as many as) \W*([\d,.]*\w+)", re.IGNORECASE)
_PAST = re.compile(r"\b(?:did|has|have|had|was|were|failed|refused|denied)(?:\b|n)", re.IGNORECASE)
_UNREAL = re.compile(r"\b(?:will|would|can(?:not)?|until|unless|once|to be)\b", re.IGNORECASE)
_CLAUSE_WORDS, _MODIFIERS = 6, 4
_NEAR = 0.15  # "about 2,000" does not contradict 2,200
_CURRENCY = re.compile("[$€£¥₹]")
_PEOPLE = word_set("people person other victim life death toll dead fatality casualty injury")
_SHARES = word_set("% percent cent")
# "Three more died" and "12 of the dead" are parts of a count.
_PARTIAL = re.compile(
    r"\b(?:another|additional|further|new|other|more(?! than)|of)\b", re.IGNORECASE
)
_OF_MORE = re.compile(r"\s+of\s+the\b")


class _Claim(NamedTuple):
    report: Report
    value: str
    quantity: float | None = None
    is_rough: bool = False


def find_disagreements(result: Result, story: str | None = None) -> Iterator[Disagreement]:
    """Those of one story, by its id, or of all."""
    stories = result.stories
    if story is not None:
        if not (found := find_story(result, story)):
            raise InputError(repr(story), "no story has this id")
        stories = [found]
    return (d for s in stories if s.sources > 1 for d in story_disagreements(result.part(s)))


def story_disagreements(part: Result) -> list[Disagreement]:
    """Those of `Result.part`, the most widely reported first."""
    if part.stories[0].sources < 2:
        return []
    found = []
    for id, reports in event_reports(part).items():
        told = [report for report in reports if report.mention.lemma not in EMPTY_TRIGGERS]
        if count_sources(told) < 2:
            continue
        for about, claims in (("status", _stances(told)), *_counts(told).items()):
            if _conflict(claims):
                name = part.clusters[id].name
                found.append(Disagreement(id, name, part.stories[0].id, about, _versions(claims)))
    return sorted(found, key=lambda d: (-sum(v.sources for v in d.versions), d.name, d.about))


def _stances(reports: list[Report]) -> list[_Claim]:
    """A document that says both is telling of two events, or quoting both sides."""
    said: dict[str, dict[str, Report]] = defaultdict(dict)
    for report in reports:
        if report.mention.status and _is_about_the_past(report):
            said[report.article.id].setdefault(report.mention.status, report)
    return [
        _Claim(r, status) for own in said.values() if len(own) == 1 for status, r in own.items()
    ]


def _is_about_the_past(report: Report) -> bool:
    """Neither "would not sign" nor "until it was signed" contradicts anything."""
    mention, before = report.mention, _words_before(report, _CLAUSE_WORDS)
    if mention.status == "possible" or _UNREAL.search(before):
        return False
    if mention.status == "negated":
        return bool(mention.tag == "VBD" or _PAST.search(before))
    is_perfect = mention.tag == "VBN" and (report.in_headline or _PAST.search(before))
    return bool(mention.tag == "VBD" or is_perfect)


def _words_before(report: Report, count: int) -> str:
    text = report.article.document.text[report.span[0] : report.mention.start]
    return " ".join(text.split()[-count:])


def _counts(reports: list[Report]) -> dict[str, list[_Claim]]:
    """By what is counted. A document's first count is its own; later ones are parts, or older."""
    claims: dict[str, dict[str, _Claim]] = defaultdict(dict)
    for report in reports:
        if report.mention.status == "happened":
            for unit, claim in _stated_counts(report):
                claims[unit].setdefault(report.article.id, claim)
    return {unit: list(by_document.values()) for unit, by_document in claims.items()}


def _stated_counts(report: Report) -> Iterator[tuple[str, _Claim]]:
    event, text = report.mention, report.article.document.text
    fillers = [report.article.entity(f) for f in event.roles if f.role in PARTIES]
    for mention in (*fillers, event):
        if mention.quantity is None:
            continue
        is_toll = mention is event and "toll" in report.evidence.lower()
        if mention.phrase:
            phrase = " ".join(text[mention.phrase[0] : mention.end].split())
        elif is_toll:  # its count comes after it
            phrase = " ".join(text[mention.end : report.span[1]].split()[: 2 * _CLAUSE_WORDS])
        else:
            phrase = _words_before(report, _MODIFIERS)
        if not is_toll and (_PARTIAL.search(phrase) or _OF_MORE.match(text, mention.end)):
            continue
        hedges = (h for h in _HEDGE.finditer(phrase) if h[3] == "a" or read_number([h[3]]))
        hedge = next(hedges, None)
        value = f"{hedge[1].lower() if hedge else ''} {mention.quantity:,}".strip()
        claim = _Claim(report, value, mention.quantity, bool(hedge and hedge[2]))
        yield _unit(mention, phrase, event), claim


def _unit(mention: Mention, phrase: str, event: Mention) -> str:
    """Three soldiers may be among twelve people, so only the same noun counts the same thing."""
    if mention.kind == "entity" and (currency := _CURRENCY.search(phrase)):
        return currency[0]
    if mention.lemma in _SHARES:
        return "percent"
    if mention.tag == "CD" or mention.tag.startswith("V"):  # "ten died", "the toll rose to 15"
        return "people" if event.lemma in HARMING or event.quantity else "number"
    return "people" if mention.lemma in _PEOPLE else mention.lemma


def _conflict(claims: list[_Claim]) -> bool:
    if len({claim.value for claim in claims}) < 2:
        return False
    return any(_contradict(*pair) for pair in combinations(claims, 2))


def _contradict(one: _Claim, other: _Claim) -> bool:
    """Claims about other people or other days betray a wrong merge, and no disagreement."""
    if one.quantity is None or other.quantity is None:
        differ = one.value != other.value
    else:
        slack = (one.is_rough or other.is_rough) * _NEAR * max(one.quantity, other.quantity)
        differ = abs(one.quantity - other.quantity) > slack
    if not differ or one.report.article.source == other.report.article.source:
        return False
    first, second = (_named_parties(claim.report) for claim in (one, other))
    when, then = one.report.mention.value, other.report.mention.value
    same_time = not (when and then) or holds(when, then) or holds(then, when)
    return (first <= second or second <= first) and (same_time or _is_toll(one.report.mention))


def _named_parties(report: Report) -> set[str]:
    parties = (report.article.entity(f) for f in report.mention.roles if f.role in PARTIES)
    return {party.cluster for party in parties if party.tag.startswith("NNP")}


def _is_toll(event: Mention) -> bool:
    """Its date is that of the counting: "the death toll rose to 15 on Tuesday"."""
    return event.quantity is not None


def _versions(claims: list[_Claim]) -> tuple[Version, ...]:
    """The claims come from the earliest on, so a rising toll reads in order."""
    groups = defaultdict(list)
    for claim in claims:
        groups[claim.value if claim.quantity is None else claim.quantity].append(claim)
    versions = []
    for group in groups.values():
        reports = [claim.report for claim in group]
        days = [report.article.day for report in reports if report.article.day]
        versions.append(
            Version(
                value=group[0].value,
                quantity=group[0].quantity,
                mentions=tuple(report.mention for report in reports),
                documents=tuple(report.article.id for report in reports),
                outlets=distinct_outlets(report.article.outlet for report in reports),
                first_date=min(days, default=None),
                last_date=max(days, default=None),
                evidence=reports[0].evidence,
                sources=count_sources(reports),
                confidence=max(report.mention.confidence for report in reports),
            )
        )
    return tuple(versions)
