import json

import torch
from torch.testing import assert_close

from hgcn.annotation.detector import Detector, Sentence, Spans
from hgcn.corpora.splits import read_annotations, read_splits
from hgcn.encoders.features import Features
from hgcn.evaluation.components import span_scores


def training_inputs(project):
    documents = read_splits(project / "data/corpus.jsonl", ["train"])["train"]
    annotations = read_annotations(project / "data/annotations.jsonl", documents)
    features = Features(project / "data/features.h5", annotations)
    return Detector.load(project / "data/detector.safetensors"), annotations, features


def test_it_learns_the_training_mentions(project):
    project.set({"detector.epochs": 60}).output("train-detector")
    scores = span_scores(*training_inputs(project))
    assert min(scores["event"]["f1"], scores["entity"]["f1"]) > 90


def test_a_sentence_scores_the_same_beside_others(finished):
    detector, annotations, features = training_inputs(finished)
    annotation = next(a for a in annotations if len(a.complete) > 1)
    vectors = features[annotation.fingerprint].detection
    sentences = [Sentence.of(annotation, number, vectors) for number in annotation.complete]

    def logits(some):
        spans = Spans.of(some, torch.device("cpu"))
        return detector.network.eval()(spans)[spans.fits]

    assert_close(logits(sentences), torch.cat([logits([s]) for s in sentences]), atol=1e-4, rtol=0)


def test_the_predicted_setting_is_scored_without_singletons(finished, tmp_path):
    lines = (finished / "data/corpus.jsonl").read_text(encoding="utf-8").splitlines()
    (key := tmp_path / "key.jsonl").write_text("\n".join(x for x in lines if '"split":"test"' in x))
    response = "data/predictions/test.predicted.jsonl"
    expected = json.loads(finished.output("score", key, response, "--json", "--no-singletons"))
    assert json.loads((finished / "metrics/test.predicted.json").read_text()) == expected
