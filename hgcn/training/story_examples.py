"""Made-up collections of the training set's incidents, as varied as those that users bring."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from hgcn.stories.neighbours import candidates
from hgcn.stories.reports import Report
from hgcn.stories.views import Vocabulary, views_of
from hgcn.stories.words import MONTHS, WEEKDAYS, normal

Incident = list[Report]
# How many collections to make, the fewest and most incidents in one, and their numbers of reports.
_COLLECTIONS = (
    (6, 400, 400, (1, 3, 30, 30)),
    (12, 400, 400, (1, 2, 3, 4)),
    (36, 8, 30, (1, 3, 30, 30)),
    (18, 8, 30, (30,)),
    (400, 1, 4, (1, 2, 3, 30)),
)
_LARGE = 5  # reports
_WEEKS = (3, 50, 200)  # that a collection spans
_SHORT_SHARES = (0, 1, 0, 0.5)
_DATED_SHARES = (0, 0.9, 0.3)
_LENGTHS = (8, 25, 50, 100)  # words: from a headline to a brief
_NEAREST = 0.5  # of incidents come with the one that is most like them
_LOOKALIKES = 0.1
_TEMPLATES = 0.02
_NAMESAKES = 0.3
_ASIDES = 0.15
_KEPT_NAMES = 0.3  # of a lookalike: agencies, outlets, regions
_WEEK = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_PARTICULAR = re.compile(r"\b[A-Z][A-Za-z]+|\b[0-9]{1,6}\b")


class CollectionMaker:
    def __init__(self, incidents: list[Incident], vocabulary: Vocabulary, seed: int) -> None:
        self._incidents, self._chance = incidents, Random(seed)
        self._common = {*vocabulary.lower_case, *WEEKDAYS, *MONTHS, ""}
        self._names = sorted({name for incident in incidents for name in self._names_in(incident)})
        leads = [
            Report(tuple(s for r in reports for s in r.sentences[:2])) for reports in incidents
        ]
        text = views_of(leads, vocabulary)["text"]
        others = candidates(text, text, 1, lambda rows, columns: 1.0 * (rows != columns))
        self._nearest = dict(enumerate(range(len(leads)))) | dict(zip(*others, strict=True))

    def __iter__(self) -> Iterator[list[Incident]]:
        """Large and small, whole and cut short, dated and not."""
        for collections, fewest, most, counts in _COLLECTIONS:
            for number in range(collections):
                incidents = self._choose(self._chance.randint(fewest, most), counts)
                short = _SHORT_SHARES[number % len(_SHORT_SHARES)]
                dated = _DATED_SHARES[number % len(_DATED_SHARES)]
                weeks = self._chance.choice(_WEEKS)
                yield [
                    [self._vary(report, short, dated) for report in self._moved(incident, weeks)]
                    for incident in incidents
                ]

    def _choose(self, size: int, counts: tuple[int, ...]) -> list[Incident]:
        chance, chosen, is_full = self._chance, list[Incident](), min(counts) > _LARGE
        pool = [n for n, some in enumerate(self._incidents) if len(some) > _LARGE or not is_full]
        drawn = chance.sample(pool, min(size, len(pool)))
        drawn += [self._nearest[number] for number in drawn if chance.random() < _NEAREST]
        for whole in (self._incidents[number] for number in dict.fromkeys(drawn)):
            reports = chance.sample(whole, min(len(whole), chance.choice(counts)))
            chosen += [reports] if is_full else self._confusable(reports, chosen)
        return chosen

    def _confusable(self, reports: Incident, others: list[Incident]) -> list[Incident]:
        """The incident, perhaps made more like the `others`, and perhaps a lookalike of it."""
        chance = self._chance
        if others and chance.random() < _NAMESAKES:
            reports = self._namesake(reports, chance.choice(others))
        if others and chance.random() < _ASIDES:
            reports = [self._with_aside(reports[0], chance.choice(others[-1])), *reports[1:]]
        if len(reports) > 1 and chance.random() < _LOOKALIKES:
            cut = chance.randrange(1, len(reports))
            return [reports[:cut], self._lookalike(reports[cut:], _KEPT_NAMES)]
        if chance.random() < _TEMPLATES:
            return [reports, self._lookalike(reports[:1], 0)]
        return [reports]

    def _moved(self, incident: Incident, weeks: int) -> Incident:
        """A corpus spans years, but in a feed other incidents share the day. Weekdays stay."""
        days = sorted(report.day for report in incident if report.day)
        shift = 7 * (self._chance.randint(100, 100 + weeks) - (days[0] // 7 if days else 0))
        return [report._replace(day=report.day and report.day + shift) for report in incident]

    def _vary(self, report: Report, short_share: float, dated_share: float) -> Report:
        if self._chance.random() < short_share:
            left, kept = self._chance.choice(_LENGTHS), []
            for sentence in report.sentences:
                if left > 0:
                    kept.append(sentence)
                    left -= len(sentence.split())
            report = report._replace(sentences=tuple(kept))
        return report if self._chance.random() < dated_share else report._replace(day=0)

    def _names_in(self, incident: Incident) -> list[str]:
        """The most frequent first."""
        text = " ".join(sentence for report in incident for sentence in report.sentences)
        counts = Counter(word for word in _PARTICULAR.findall(text) if word.istitle())
        return [word for word, _ in counts.most_common() if normal(word) not in self._common]

    def _full_name(self, incident: Incident) -> list[str]:
        text = " ".join(sentence for report in incident for sentence in report.sentences[:3])
        counts = Counter(re.findall(r"\b[A-Z][a-z]+ [A-Z][a-z]+\b(?! [A-Z])", text))
        names = (name.split() for name, _ in counts.most_common())
        return next((name for name in names if self._common.isdisjoint(map(normal, name))), [])

    def _namesake(self, incident: Incident, other: Incident) -> Incident:
        """As if it had befallen the other's people, or in its town."""
        count = self._chance.randint(1, 3)
        own, others = (self._names_in(reports)[:count] for reports in (incident, other))
        swapped = dict(zip(own, others, strict=False))
        if self._chance.random() < 0.5:
            swapped = dict(zip(self._full_name(incident), self._full_name(other), strict=False))
        if self._chance.random() < 0.5:
            days = re.findall("|".join(_WEEK), " ".join(other[0].sentences))
            swapped |= {day: theirs for day in _WEEK for theirs in days[:1]}
        return _rewritten(incident, lambda word: swapped.get(word, word))

    def _with_aside(self, report: Report, other: Report) -> Report:
        """A sentence of another incident follows its lead, as background does."""
        aside = self._chance.choice(other.sentences[:4] or [""])
        return report._replace(sentences=(*report.sentences[:2], aside, *report.sentences[2:]))

    def _lookalike(self, incident: Incident, kept_share: float) -> Incident:
        """Another incident of its kind: names, numbers and perhaps the day differ."""
        chance, swapped = self._chance, dict[str, str]()
        days = chance.randrange(len(_WEEK))

        def swap(word: str) -> str:
            if word in _WEEK:
                return _WEEK[(_WEEK.index(word) + days) % len(_WEEK)]
            if word.isdigit():
                return swapped.setdefault(word, str(chance.randint(2, 2 * int(word) + 9)))
            is_kept = normal(word) in self._common or chance.random() < kept_share
            other = word if is_kept else chance.choice(self._names or [word])
            return swapped.setdefault(word.lower(), other)

        return [r._replace(day=r.day and r.day + days) for r in _rewritten(incident, swap)]


def _rewritten(incident: Incident, swap: Callable[[str], str]) -> Incident:
    def rewrite(text: str) -> str:
        return _PARTICULAR.sub(lambda match: swap(match[0]), text)

    return [Report(tuple(map(rewrite, r.sentences)), rewrite(r.title), r.day) for r in incident]
