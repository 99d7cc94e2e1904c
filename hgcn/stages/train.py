"""The `train` stage. It imports neither spaCy nor DVC, so it runs on a bare GPU machine."""

from pathlib import Path
from statistics import fmean

from hgcn.corpora.splits import gold_topics, read_annotations, read_splits
from hgcn.encoders.features import Features
from hgcn.evaluation.metrics import score
from hgcn.records.document import KINDS
from hgcn.runtime.checkpoints import Checkpoints, cache_key
from hgcn.runtime.files import write_csv
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.params import read_params
from hgcn.stages.common import command
from hgcn.stages.topics_file import read_topics
from hgcn.stories.tfidf import DocumentFrequencies
from hgcn.training.examples import by_corpus
from hgcn.training.loop import Resumption, TrainingLoop
from hgcn.training.scorer import THRESHOLDS, ScorerParams, ScorerTrainer


@command("params", "corpus", "annotations", "features", "held-out", "topics", "model", "metrics")
def train(metrics: Path, **paths: Path) -> None:
    loop = train_scorer(are_fresh=False, **paths)
    rows = [
        {"epoch": number, "loss": round(fmean(epoch.losses or [0]), 4)}
        | {f"dev_{kind}": round(max(epoch.details[kind]), 2) for kind in KINDS}
        for number, epoch in enumerate(loop.epochs, 1)
    ]
    write_csv(metrics / "training.csv", rows)
    curves = loop.best.details
    rows = [
        {"threshold": threshold} | {kind: round(curves[kind][n], 2) for kind in KINDS}
        for n, threshold in enumerate(THRESHOLDS)
    ]
    write_csv(metrics / "thresholds.csv", rows)


def train_scorer(
    *,
    params: Path,
    corpus: Path,
    annotations: Path,
    features: Path,
    held_out: Path,
    topics: Path,
    model: Path,
    are_fresh: bool,
) -> TrainingLoop:
    """Writes `model`. The loop holds each epoch's losses and dev scores.

    Features that `are_fresh` were made for this call, and hold only what it reads.
    """
    chosen = read_params(params, ScorerParams)
    train, dev = read_splits(corpus, ("train", "dev")).values()
    annotated = read_annotations(annotations, train + dev)
    vectors = Features(features, () if are_fresh else annotated)
    key = cache_key(
        chosen, Hardware.choose(chosen.precision), corpus, annotations, features, held_out, topics
    )
    with Checkpoints() as checkpoints:
        trainer = ScorerTrainer(
            list(by_corpus(train, annotated[: len(train)], gold_topics(train, corpus)).values()),
            list(by_corpus(dev, annotated[len(train) :], read_topics(topics, dev)).values()),
            vectors,
            Features(held_out),
            DocumentFrequencies.of(document.text for document in train),
            chosen,
            Resumption(checkpoints, key),
        )
        trainer.fit(lambda gold, found: score(gold, found).conll_f1).save(model)
    return trainer.loop
