"""Training HGCN: Algorithm 1 on each topic, with an update after each scoring."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from itertools import chain
from statistics import fmean
from typing import NamedTuple

import numpy as np
import torch
from pydantic import Field
from torch import Tensor

from hgcn.encoders.features import Features
from hgcn.model.algorithm1 import Resolution, alternate, resolve_batch
from hgcn.model.batch import TopicBatch, build_batch
from hgcn.model.confidence import calibrate, choice_features, share_right
from hgcn.model.loss import coreference_loss, total_loss
from hgcn.model.network import HGCN
from hgcn.model.params import ModelParams
from hgcn.model.trained import ModelSettings, TrainedModel
from hgcn.records.document import KINDS, Kind
from hgcn.runtime.batching import CHUNK_WORDS
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.params import LearningRate, Params, Precision, Seed
from hgcn.stories.tfidf import DocumentFrequencies
from hgcn.training.examples import LabelledStory, gold_of, in_parts, packed, with_gold_entities
from hgcn.training.loop import Resumption, TrainingLoop, shuffled

THRESHOLDS = sorted({step / 40 for step in range(2, 39)} | {step / 80 for step in range(2, 16)})
_BRIEF_WORDS = 300
Metric = Callable[[dict[int, Hashable], dict[int, Hashable]], float]  # of a key and a response


class TrainParams(Params):
    epochs: int = Field(ge=1)
    max_rounds: int = Field(ge=1, le=100)
    chain_weights: bool
    learning_rate: LearningRate


class ScorerParams(Params):
    seed: Seed
    precision: Precision
    alpha_evn: float = Field(ge=0, le=1)
    alpha_ent: float = Field(ge=0, le=1)
    model: ModelParams
    train: TrainParams

    def alpha(self, kind: Kind) -> float:
        return self.alpha_evn if kind == "event" else self.alpha_ent


class LabelledBatch(NamedTuple):
    batch: TopicBatch
    gold: dict[Kind, Tensor]


def best_thresholds(curves: Mapping[Kind, list[float]]) -> dict[Kind, float]:
    """From the dev score at each of THRESHOLDS. Of equals, the nearest to even odds."""
    return {
        kind: max(zip(curve, THRESHOLDS, strict=True), key=lambda p: (p[0], -abs(p[1] - 0.5)))[1]
        for kind, curve in curves.items()
    }


class ScorerTrainer:
    def __init__(
        self,
        train: list[list[LabelledStory]],
        dev: list[list[LabelledStory]],
        features: Features,
        held_out: Features,
        frequencies: DocumentFrequencies,
        params: ScorerParams,
        resumption: Resumption,
    ) -> None:
        """Stories come by corpus. If `held_out` has any, only its stories and vectors train."""
        self._params, self._features, self._frequencies = params, features, frequencies
        self._hardware = Hardware.choose(params.precision)
        torch.manual_seed(params.seed)
        if held_out:
            train = [[s for s in c if s[0].annotation.fingerprint in held_out] for c in train]
        if params.model.within_document == "rules":
            train = [[list(map(with_gold_entities, story)) for story in corpus] for corpus in train]
        batches = (self._batches(_with_briefs_joined(c), held_out or features) for c in train)
        self._train = shuffled(list(chain(*batches)))
        self._dev = [self._batches(stories, features) for stories in dev]
        self._width = self._train[0].batch.word_vectors().shape[1]
        self._network = HGCN(params.model, word_width=self._width).to(self._hardware.device)
        self._network.fit_inputs([batch for batch, _ in self._train])
        groups = [(self._network.parameters(), params.train.learning_rate)]
        self.loop = TrainingLoop(groups, resumption)

    def fit(self, metric: Metric) -> TrainedModel:
        """The epoch that is best on dev by `metric`, with its best thresholds."""
        epochs = [shuffled(self._train) for _ in range(self._params.train.epochs)]
        self.loop.run(epochs, self._take_step, partial(self._evaluate, metric))
        thresholds = best_thresholds(self.loop.best.details)
        settings = ModelSettings(
            model=self._params.model,
            word_width=self._width,
            pair_features=self._network.features,
            features=self._features.signature,
            precision=self._hardware.precision,
            frequencies=self._frequencies,
            epoch=self.loop.epochs.index(self.loop.best) + 1,
            thresholds=thresholds,
            calibration=self._calibration(thresholds),
        )
        return TrainedModel(self._network, settings)

    def _calibration(self, thresholds: dict[Kind, float]) -> dict[Kind, list[float]]:
        features, targets = defaultdict(list), defaultdict(list)
        for batch, gold in chain(*self._dev):
            found = resolve_batch(self._network, batch, thresholds)
            for kind in KINDS:
                labels = torch.from_numpy(found.clusters[kind])
                features[kind].append(choice_features(found.scores[kind], labels, thresholds[kind]))
                targets[kind].append(share_right(labels, gold[kind].cpu()))
        return {k: calibrate(torch.cat(features[k]), torch.cat(targets[k])) for k in KINDS}

    def _batches(self, stories: list[LabelledStory], vectors: Features) -> list[LabelledBatch]:
        batches = []
        with self._hardware.device:
            for part in in_parts(stories, CHUNK_WORDS):
                documents = {number: example.annotation for number, example in enumerate(part)}
                batch = build_batch(documents, vectors, self._params.model, self._frequencies)
                batches.append(LabelledBatch(batch, {kind: gold_of(part, kind) for kind in KINDS}))
        return batches

    @property
    def _thresholds(self) -> dict[Kind, float]:
        done = self.loop.epochs
        return best_thresholds(done[-1].details) if done else dict.fromkeys(KINDS, 0.5)

    def _take_step(self, labelled: LabelledBatch) -> None:
        self._network.train()
        update, rounds = partial(self._update, labelled), self._params.train.max_rounds
        alternate(labelled.batch, update, self._thresholds, max_rounds=rounds)

    def _update(self, labelled: LabelledBatch, kind: Kind, others: Tensor) -> Tensor:
        network, (batch, gold), alpha = self._network, labelled, self._params.alpha(kind)
        with self._hardware.autocast():
            encoding = network.encode(batch, [kind])
            logits: Tensor = network(batch, encoding, kind, others)
            weighted = self._params.train.chain_weights
            loss = coreference_loss(logits, gold[kind], chain_weights=weighted)
            if alpha < 1:  # at 1 the regulariser has no weight, and is a third of the work
                loss = total_loss(loss, network.disagreement(batch, encoding, kind), alpha=alpha)
        self.loop.update(loss)
        return logits

    def _evaluate(self, metric: Metric) -> tuple[float, dict[Kind, list[float]]]:
        """The mean over corpora at each of THRESHOLDS, with the last round's scores held fixed."""
        start, curves = self._thresholds, defaultdict(list)
        for corpus in self._dev:
            found = [resolve_batch(self._network, b, start) for b, _ in corpus]
            for kind in KINDS:
                if key := [label for _, gold in corpus for label in gold[kind].tolist()]:
                    curves[kind].append(
                        [metric(dict(enumerate(key)), _cut(found, kind, t)) for t in THRESHOLDS]
                    )
        means = {k: np.mean(curves[k] or np.zeros((1, len(THRESHOLDS))), 0).tolist() for k in KINDS}
        return fmean(map(max, means.values())), means


def _cut(found: list[Resolution], kind: Kind, threshold: float) -> dict[int, Hashable]:
    cuts = (resolution.dendrograms[kind].cut(threshold).tolist() for resolution in found)
    return dict(enumerate((n, label) for n, labels in enumerate(cuts) for label in labels))


def _with_briefs_joined(stories: list[LabelledStory]) -> list[LabelledStory]:
    """A lone short document has too few pairs for an update of its own."""
    packs = packed((story for story in stories if len(story) == 1), _BRIEF_WORDS)
    return [story for story in stories if len(story) > 1] + [list(chain(*pack)) for pack in packs]
