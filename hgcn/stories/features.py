"""Which pairs of reports are worth comparing, and the named features of a pair."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_matrix, hstack

from hgcn.stories.neighbours import Indices, Values, candidates, largest, products
from hgcn.stories.reports import Report
from hgcn.stories.views import Vocabulary, views_of

Features = dict[str, Values]  # by name, a value for each pair
_NEIGHBOURS = 20
_NEAREST = 5
_HALVING_DAYS = 30  # of a candidate's likeness, down to a half
_LEAST_BEST = 0.3  # or the nearest of two unrelated reports would seem near
_SEARCHED = ("text", "lead", "names")
# A cosine of 0 means more if both reports state such a thing.
_OPTIONAL = ("names", "places", "full_names", "lead_numbers", "counts", "weekdays", "lead_weekdays")
# How much of the first view of one report is found anywhere in the second view of the other.
_COVERED = {
    "opening": "text",
    "opening_action": "text",
    "places": "words",
    "opening_names": "words",
    "lead": "text",
    "lead_action": "text",
    "lead_names": "words",
    "names": "words",
    "lead_numbers": "words",
    "full_names": "phrases",
}


class ReportPairs:
    """`neighbours` is (2, pairs) of candidates. `nearest` holds each report's closest few."""

    def __init__(self, reports: Sequence[Report], vocabulary: Vocabulary) -> None:
        self.reports, self.views = reports, views_of(reports, vocabulary)
        self._sizes = {name: view.getnnz(1) for name, view in self.views.items()}
        self.days = np.array([report.day or np.nan for report in reports], float)
        self.neighbours = self.neighbours_among(np.arange(len(reports)))
        likeness = self._likeness(
            {name: self._cosine(name, *self.neighbours) for name in _SEARCHED}
        )
        self._best = np.full(len(reports), _LEAST_BEST)
        for ends in self.neighbours:
            np.maximum.at(self._best, ends, likeness)
        ends, shape = np.hstack([self.neighbours, self.neighbours[::-1]]), (len(reports),) * 2
        self.nearest = largest(csr_matrix((np.tile(likeness, 2), tuple(ends)), shape), _NEAREST)

    def neighbours_among(self, reports: Indices) -> Indices:
        """(2, pairs): each of `reports` with its nearest among them, and each pair once."""
        vectors = hstack([self.views[name][reports] for name in _SEARCHED], "csr")
        days = self.days[reports]

        def closeness(rows: Indices, columns: Indices) -> Values:
            gain = 1 + 1 / (1 + abs(days[rows] - days[columns]) / _HALVING_DAYS)
            return np.nan_to_num(gain, nan=1.5) * (rows != columns)

        pairs = np.stack(candidates(vectors, vectors, _NEIGHBOURS, closeness))
        return np.unique(np.sort(reports[pairs], axis=0), axis=1)

    def features(self, first: Indices, second: Indices) -> Features:
        """Each is the same with the two reports swapped."""
        cosines = {name: self._cosine(name, first, second) for name in self.views}
        found = {f"{name} cosine": np.sqrt(cosine) for name, cosine in cosines.items()}

        def both(name: str, one: Values, other: Values) -> None:
            found[f"{name}, lower"] = np.minimum(one, other)
            found[f"{name}, higher"] = np.maximum(one, other)

        for name, whole in _COVERED.items():
            ends = (first, second), (second, first)
            part, target = self.views[name], self.views[whole]
            shares = (products(part, target, *end, coverage=True) for end in ends)
            both(f"{name} found", *map(np.sqrt, shares))
        for name in ("text", "lead_names"):
            both(f"{name} size", *(np.log1p(self._sizes[name][end]) for end in (first, second)))
        for name in _OPTIONAL:
            stated = self._sizes[name] > 0
            found[f"{name} in both"] = 1.0 * (stated[first] & stated[second])
        for name in ("places", "lead_names"):
            stated = (self._sizes[name][first] > 0) & (self._sizes[name][second] > 0)
            found[f"{name} conflict"] = 1.0 * (stated & (found[f"{name} found, higher"] == 0))
        told = np.minimum(*(self._sizes["opening_action"][end] for end in (first, second)))
        found["opening unheard of"] = 1.0 * (
            (told > 3) & (found["opening_action found, lower"] == 0)
        )
        # The same words around other names: two reports from one template.
        other_names = (1 - found["lead_names found, higher"]) * found["names in both"]
        found["template"] = (cosines["lead_action"] - 0.5).clip(0) * other_names
        found["names and action"] = found["names cosine"] * found["lead_action cosine"]
        likeness = self._likeness(cosines)
        best = (np.maximum(self._best[end], likeness) for end in (first, second))
        both("likeness against the best", *(likeness / value for value in best))
        apart = abs(self.days[first] - self.days[second])
        found["dated"] = 1.0 * ~np.isnan(apart)
        found["log days apart"] = np.nan_to_num(np.log1p(apart))
        found["within two days"] = 1.0 * (apart <= 2)
        return found

    def _cosine(self, name: str, first: Indices, second: Indices) -> Values:
        return products(self.views[name], self.views[name], first, second)

    @staticmethod
    def _likeness(cosines: dict[str, Values]) -> Values:
        return np.mean([cosines[name] for name in _SEARCHED], axis=0)
