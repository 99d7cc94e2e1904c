import csv

import pytest
import torch

from hgcn.corpora.splits import read_annotations
from hgcn.model.trained import TrainedModel
from hgcn.records.jsonl import read_documents
from hgcn.runtime.checkpoints import Checkpoints
from hgcn.training.examples import stories_of, with_gold_entities
from hgcn.training.loop import Resumption, TrainingLoop, rate_share
from hgcn.training.scorer import THRESHOLDS, best_thresholds


def test_the_best_threshold_wins_and_ties_go_to_the_middle():
    peaks = {"event": {0.2: 70, 0.4: 70, 0.5: 60}, "entity": {0.2: 1, 0.9: 2}}
    curves = {kind: [peak.get(t, 0) for t in THRESHOLDS] for kind, peak in peaks.items()}
    assert best_thresholds(curves) == {"event": 0.4, "entity": 0.9}


def test_the_weights_end_as_those_of_the_best_epoch(tmp_path):
    weight, scores, seen = torch.zeros(1, requires_grad=True), iter([1, 3, 2]), []
    loop = TrainingLoop([([weight], 0.1)], Resumption(Checkpoints(tmp_path), "key"))

    def evaluate():
        seen.append(weight.item())
        return next(scores), None

    loop.run([[0]] * 3, lambda _: loop.update(weight.sum()), evaluate)
    assert len(set(seen)) == 3
    assert weight.item() == seen[1]


def test_the_rate_rises_and_falls():
    assert [rate_share(step, 5, 0.4) for step in range(5)] == pytest.approx(
        [0.5, 1, 1, 2 / 3, 1 / 3]
    )
    assert [rate_share(step, 2, 0) for step in range(2)] == [1, 0.5]


def test_the_model_kept_is_the_best_on_dev(project):
    project.set({"train.epochs": 5, "train.learning_rate": 0.05}).output("train")
    rows = list(csv.DictReader((project / "metrics/training.csv").read_text().splitlines()))
    totals = [float(row["dev_event"]) + float(row["dev_entity"]) for row in rows]
    assert len(set(totals)) > 1
    epoch = TrainedModel.load(project / "data/model.safetensors").settings.epoch
    assert epoch == totals.index(max(totals)) + 1


def test_training_starts_from_gold_entities_and_single_events(finished):
    [document] = [d for d in read_documents(finished / "data/corpus.jsonl") if d.id == "1_2ecb"]
    [annotation] = read_annotations(finished / "data/annotations.jsonl", [document])
    # "The vessel" (6) is the "ferry" (3); "struck" (7) is the "grounding" (4), but stays alone.
    [[example]] = stories_of([document], [annotation], ["story"])
    clusters = with_gold_entities(example).annotation.initial_clusters
    assert clusters == [0, 1, 2, 3, 4, 5, 3, 7, 8, 9, 0, 11]
