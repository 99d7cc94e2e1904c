"""Fitting the story model's two logistic regressions."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

from hgcn.stories.collection import Collection
from hgcn.stories.features import Features, ReportPairs
from hgcn.stories.groups import group_features
from hgcn.stories.linkage import merge_groups
from hgcn.stories.model import Coefficients, StoryModel
from hgcn.stories.neighbours import Indices, Values
from hgcn.stories.views import Vocabulary
from hgcn.training.story_examples import CollectionMaker, Incident

_FEWEST_INCIDENTS = 30  # with several reports; fewer would make a worse model than the packaged one
# The pair features overlap, and a weak penalty sets them against each other.
_PAIR_PENALTY, _GROUP_PENALTY = 1000, 1 / 0.03
_SMALL, _SMALL_WEIGHT = 8, 3  # incidents: so small a collection has few pairs
_EXPLORED = 0.25  # merges go on down to this probability, so that wrong ones are seen


class _Examples(NamedTuple):
    features: Features
    is_same: NDArray[np.bool_]
    weights: Values


class _Labelled(NamedTuple):
    reports: ReportPairs
    incidents: Indices  # of each report
    weight: float


def train_story_model(collection: Collection, seed: int) -> StoryModel | None:
    """Each document's `topic` is its incident. None if there is too little to learn from."""
    told: dict[str | None, Incident] = defaultdict(list)
    for number in set(collection.originals):
        if collection.reports[number].sentences:
            told[collection.documents[number].topic].append(collection.reports[number])
    incidents = sorted(map(sorted, told.values()))
    if sum(len(incident) > 1 for incident in incidents) < _FEWEST_INCIDENTS:
        return None
    vocabulary = Vocabulary.of(incidents)
    made = [_labelled(some, vocabulary) for some in CollectionMaker(incidents, vocabulary, seed)]
    pairs = list(map(_pair_examples, made))
    model = StoryModel(vocabulary, _fit(pairs, _PAIR_PENALTY), {})
    # The first half is clustered by its mean pair alone, and the second by what that taught.
    groups: list[_Examples] = []
    for half in (0, 1):
        for labelled, examples in zip(made[half::2], pairs[half::2], strict=True):
            groups += _group_examples(labelled, model.pair_probability(examples.features), model)
        model = replace(model, group=_fit(groups, _GROUP_PENALTY))
    return model


def _labelled(incidents: list[Incident], vocabulary: Vocabulary) -> _Labelled:
    return _Labelled(
        ReportPairs([report for incident in incidents for report in incident], vocabulary),
        np.repeat(np.arange(len(incidents)), list(map(len, incidents))),
        _SMALL_WEIGHT if len(incidents) < _SMALL else 1,
    )


def _pair_examples(labelled: _Labelled) -> _Examples:
    """Weighted so that an incident counts by its reports, and not by its pairs."""
    reports, incidents, weight = labelled
    first, second = ends = incidents[reports.neighbours]
    weights = weight / np.sqrt(np.bincount(incidents)[ends].prod(0))
    return _Examples(reports.features(*reports.neighbours), first == second, weights)


def _group_examples(labelled: _Labelled, values: Values, model: StoryModel) -> list[_Examples]:
    """Each group with its likeliest partner, once, as clustering meets them."""
    reports, incidents, weight = labelled
    examples, seen = [], set[tuple[int, ...]]()

    def score(labels: Indices) -> tuple[Indices, Values]:
        ends, features = group_features(reports, reports.neighbours, values, labels)
        mean = 1 / (1 + np.exp(-features["mean pair"]))
        probability = model.group_probability(features) if model.group else mean
        best, table = np.zeros(len(labels)), np.zeros((len(labels), incidents.max() + 1))
        np.maximum.at(best, ends.ravel(), np.tile(probability, 2))
        np.add.at(table, (labels, incidents), 1)
        sizes = table.sum(1)[ends]
        keys = list(map(tuple, np.vstack([ends, sizes]).T.tolist()))
        kept = (probability >= best[ends[0]]) & np.array([key not in seen for key in keys], bool)
        seen.update(key for key, is_kept in zip(keys, kept, strict=True) if is_kept)
        is_same = table[ends[:, kept]].prod(0).sum(1) > sizes[:, kept].prod(0) / 2
        chosen = {name: column[kept] for name, column in features.items()}
        examples.append(_Examples(chosen, is_same, weight * sizes[0, kept]))
        return ends, probability

    merge_groups(score, _EXPLORED, [None] * len(incidents))
    return examples


def _fit(examples: list[_Examples], penalty: float) -> Coefficients:
    """On standardised features, with the scaling folded into the result."""
    rows = np.vstack([np.column_stack(list(some.features.values())) for some in examples])
    labels = np.hstack([some.is_same for some in examples])
    weights = np.hstack([some.weights for some in examples])
    scaler = StandardScaler().fit(rows)
    with threadpool_limits(1):  # so that the sums are the same on any number of cores
        fitted = LogisticRegression(alpha=penalty, max_iter=1000)
        fitted.fit(scaler.transform(rows), labels, weights)
    slopes = fitted.coef_[0] / scaler.scale_
    values = np.r_[slopes, fitted.intercept_ - slopes @ scaler.mean_].astype(np.float32)
    return dict(zip([*examples[0].features, "intercept"], values.tolist(), strict=True))
