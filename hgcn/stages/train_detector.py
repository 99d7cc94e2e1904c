"""The `train-detector` stage: fit on the training split, and report on dev."""

from pathlib import Path

from hgcn.annotation.detector import Detector
from hgcn.corpora.splits import corpus_of, read_annotations, read_splits
from hgcn.encoders.features import Features
from hgcn.evaluation.components import span_scores
from hgcn.runtime.checkpoints import Checkpoints, cache_key
from hgcn.runtime.files import write_json
from hgcn.runtime.params import Params, Seed, read_params
from hgcn.stages.checks import check_annotated
from hgcn.stages.common import command
from hgcn.training import detector as training
from hgcn.training.detector import DetectorParams, labelled_sentences
from hgcn.training.loop import Resumption


class _Params(Params):
    seed: Seed
    detector: DetectorParams


@command("params", "corpus", "annotations", "features", "detector", "metrics")
def train_detector(
    params: Path, corpus: Path, annotations: Path, features: Path, detector: Path, metrics: Path
) -> None:
    chosen = read_params(params, _Params)
    train, dev = read_splits(corpus, ("train", "dev")).values()
    annotated = read_annotations(annotations, train + dev)
    vectors = Features(features, annotated)
    check_annotated(examples := labelled_sentences(train, annotated[: len(train)]), corpus)
    with Checkpoints() as checkpoints:
        resumption = Resumption(checkpoints, cache_key(chosen, corpus, annotations, features))
        training.train_detector(
            examples, vectors, chosen.detector, resumption, seed=chosen.seed
        ).save(detector)
    pairs = zip(dev, annotated[len(train) :], strict=True)
    own = [annotation for document, annotation in pairs if corpus_of(document) == corpus_of(dev[0])]
    scores = span_scores(Detector.load(detector), own, vectors)
    write_json(metrics / "detection.json", {"dev": scores})
