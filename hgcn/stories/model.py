"""The story model: whether two reports, and then two groups of reports, tell of one incident."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal, Self

import numpy as np
import torch
from pydantic import BaseModel
from scipy.special import expit

from hgcn.runtime.weights import read_weights, write_weights
from hgcn.stories.features import Features, ReportPairs
from hgcn.stories.groups import group_features
from hgcn.stories.large import join_parts
from hgcn.stories.linkage import merge_groups
from hgcn.stories.neighbours import Indices, Values
from hgcn.stories.views import Vocabulary

PACKAGED_STORIES = Path(__file__).parents[1] / "packaged" / "stories.safetensors"
_PAIRS_AT_ONCE = 100_000
# Rules for what the training corpora hardly show, since a wrong merge costs the most.
_UNHEARD_OF = 2.5  # off the logit, if what one report opens with is nowhere in the other
_HALVING_DAYS = 330  # however alike, reports that lie years apart are no one story
_COHESION = 0.6  # under this, two groups that could each be a story stay apart
_STORY_REPORTS = 3

Coefficients = dict[str, float]  # of a logistic regression, by feature, with its "intercept"


class _Settings(BaseModel):
    version: Literal[2] = 2
    features: dict[str, list[str]]
    vocabulary: Vocabulary


@dataclass(frozen=True)
class StoryModel:
    vocabulary: Vocabulary
    pair: Coefficients
    group: Coefficients

    def pair_probability(self, features: Features) -> Values:
        logits = _logits(self.pair, features) - _UNHEARD_OF * features["opening unheard of"]
        return expit(logits) / (1 + (np.expm1(features["log days apart"]) / _HALVING_DAYS) ** 4)

    def group_probability(self, features: Features) -> Values:
        are_stories = features["log size, smaller"] > np.log(_STORY_REPORTS - 0.5)
        stay_apart = are_stories & (features["cohesion"] < _COHESION)
        return expit(_logits(self.group, features)) * ~stay_apart

    def same_incident(self, reports: ReportPairs, pairs: Indices) -> Values:
        """The probability of each of (2, pairs)."""
        parts = np.array_split(pairs, pairs.shape[1] // _PAIRS_AT_ONCE + 1, axis=1)
        return np.hstack([self.pair_probability(reports.features(*part)) for part in parts])

    def cluster(
        self,
        reports: ReportPairs,
        pairs: Indices,
        topics: Sequence[Hashable],
        threshold: float,
        start: Indices | None = None,
    ) -> Indices:
        """Each report's label. Only those in `pairs` can get more company than at the `start`."""
        values = self.same_incident(reports, pairs)

        def cluster_some(chosen: Indices) -> Indices:
            some = ReportPairs([reports.reports[n] for n in chosen], self.vocabulary)
            own = self.same_incident(some, some.neighbours)
            return self._merge(some, some.neighbours, own, [None] * len(chosen), threshold)

        labels = self._merge(reports, pairs, values, topics, threshold, start)
        likely, probability = pairs[:, values > threshold], partial(self.same_incident, reports)
        return join_parts(labels, likely, cluster_some, probability, topics)

    def _merge(
        self,
        reports: ReportPairs,
        pairs: Indices,
        values: Values,
        topics: Sequence[Hashable],
        threshold: float,
        start: Indices | None = None,
    ) -> Indices:
        def score(labels: Indices) -> tuple[Indices, Values]:
            groups, features = group_features(reports, pairs, values, labels)
            return groups, self.group_probability(features)

        return merge_groups(score, threshold, topics, start)

    def stored(self) -> tuple[dict[str, torch.Tensor], BaseModel]:
        parts = {"pair": self.pair, "group": self.group}
        weights = {name: torch.tensor(list(part.values())) for name, part in parts.items()}
        names = {name: list(part) for name, part in parts.items()}
        return weights, _Settings(features=names, vocabulary=self.vocabulary)

    def save(self, path: Path) -> None:
        write_weights(path, *self.stored())

    @classmethod
    def load(cls, path: Path = PACKAGED_STORIES) -> Self:
        weights, settings = read_weights(path, _Settings)
        pair, group = (
            dict(zip(settings.features[name], weights[name].tolist(), strict=True))
            for name in ("pair", "group")
        )
        return cls(settings.vocabulary, pair, group)


def _logits(coefficients: Coefficients, features: Features) -> Values:
    terms = (coefficients[name] * values for name, values in features.items())
    return sum(terms, np.array(coefficients["intercept"]))
