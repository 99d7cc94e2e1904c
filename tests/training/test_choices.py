import csv

from hgcn.annotation.records import read_annotations
from hgcn.corpus.jsonl import read_documents
from hgcn.model.trained import TrainedModel
from hgcn.training.examples import with_gold_entities
from hgcn.training.thresholds import Sweep


def test_the_best_threshold_wins_and_ties_go_to_the_middle():
    sweep = Sweep({"event": {0.2: 70, 0.4: 70, 0.5: 60}, "entity": {0.2: 1, 0.9: 2}})
    assert sweep.thresholds == {"event": 0.4, "entity": 0.9}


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
    clusters = with_gold_entities(annotation, document).initial_clusters
    assert clusters == [0, 1, 2, 3, 4, 5, 3, 7, 8, 9, 0, 11]
