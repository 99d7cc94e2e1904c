"""The `train` stage. It imports neither spaCy nor DVC, so it runs on a bare GPU machine."""

from functools import partial
from pathlib import Path

from hgcn.annotation.records import read_annotations
from hgcn.checkpoints import Checkpoints, key_of
from hgcn.corpus.document import KINDS
from hgcn.corpus.jsonl import read_splits
from hgcn.corpus.labels import gold_clusters, gold_topics
from hgcn.encoders.features import read_features
from hgcn.files import write_csv
from hgcn.hardware import Hardware
from hgcn.model.topic import build_topic, story_parts
from hgcn.model.trained import Settings, TrainedModel
from hgcn.params import read_params
from hgcn.resumption import Resumption
from hgcn.topics.assignments import read_topics
from hgcn.topics.background import Background
from hgcn.topics.siblings import join_siblings
from hgcn.training.examples import Examples, with_gold_entities
from hgcn.training.params import TrainParams
from hgcn.training.thresholds import CANDIDATES
from hgcn.training.trainer import Trainer


def run(
    *,
    params: Path,
    corpus: Path,
    annotations: Path,
    features: Path,
    topics: Path,
    model: Path,
    metrics: Path,
) -> None:
    chosen = read_params(params, TrainParams)
    hardware = Hardware.choose(chosen.precision)
    train, dev = read_splits(corpus, ("train", "dev")).values()
    annotated = read_annotations(annotations, train + dev)
    vectors = read_features(features, annotated)
    texts, stories = [document.text for document in train], gold_topics(train, corpus)
    background = Background.of(texts)
    if chosen.train.siblings:
        stories = join_siblings(texts, stories, background)
    splits = [
        (train, list(map(with_gold_entities, annotated, train)), stories),
        (dev, annotated[len(train) :], read_topics(topics, dev)),
    ]
    build = partial(
        build_topic, vectors=vectors.vectors, params=chosen.model, background=background
    )
    with hardware.device:
        training, development = (
            Examples(
                [build(part) for _, part in story_parts(inputs, topic_of)], gold_clusters(labelled)
            )
            for labelled, inputs, topic_of in splits
        )

    trainer = Trainer(training, development, chosen, hardware)
    with Checkpoints() as checkpoints:
        key = key_of(chosen, hardware, corpus, annotations, features, topics)
        history = trainer.fit(Resumption(checkpoints, key))
        best = history.best
        settings = Settings(
            model=chosen.model,
            word_width=len(trainer.network.word_mean),
            features=vectors.origin,
            precision=hardware.precision,
            background=background,
            epoch=best.number,
            thresholds=best.dev.thresholds,
        )
        TrainedModel(trainer.network, settings).save(model)
    write_csv(metrics / "training.csv", [epoch.row for epoch in history.epochs])
    sweep = [{"threshold": t} | {k: round(best.dev.f1[k][t], 2) for k in KINDS} for t in CANDIDATES]
    write_csv(metrics / "thresholds.csv", sweep)
