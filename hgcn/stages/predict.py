"""The `predict` stage: `resolve` on the stored annotations and vectors of dev and test."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from hgcn.annotation.annotator import AnnotateParams, MentionAnnotator
from hgcn.annotation.detector import Detector
from hgcn.corpora.conll import write_conll
from hgcn.corpora.splits import read_annotations, read_splits
from hgcn.encoders.features import Features, check_signature
from hgcn.evaluation.baseline import cluster_by_lemma
from hgcn.inference.driver import Driver
from hgcn.inference.local_workers import local_workers
from hgcn.inference.pipeline import Pipeline, PredictParams
from hgcn.inference.sources import StoredSource
from hgcn.inference.store.placing import Placer
from hgcn.inference.workers import run_in_order
from hgcn.model.trained import TrainedModel
from hgcn.records.annotation import Segments
from hgcn.records.document import HELD_OUT, KINDS, Document, Kind, Mention
from hgcn.records.jsonl import write_records
from hgcn.records.results import ResolvedDocument, Result
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.params import Params, Precision, read_params
from hgcn.stages.common import command
from hgcn.stages.topics_file import read_topics
from hgcn.stories.kmeans import TopicsParams
from hgcn.stories.model import StoryModel


class _Params(Params):
    precision: Precision
    annotate: AnnotateParams
    topics: TopicsParams
    predict: PredictParams


@command(
    "params",
    "corpus",
    "annotations",
    "features",
    "stories",
    "topics",
    "detector",
    "model",
    "predictions",
)
def predict(
    params: Path,
    corpus: Path,
    annotations: Path,
    features: Path,
    stories: Path,
    topics: Path,
    detector: Path,
    model: Path,
    predictions: Path,
) -> None:
    chosen = read_params(params, _Params)
    hardware, annotator = Hardware.choose(chosen.precision), MentionAnnotator(chosen.annotate)
    trained, finder = TrainedModel.load(model), Detector.load(detector)
    placer = Placer(chosen.topics, StoryModel.load(stories))
    keys, responses = read_splits(corpus, HELD_OUT), {}
    for split, documents in keys.items():
        gold, names = read_annotations(annotations, documents), read_topics(topics, documents)
        vectors = Features(features, gold)
        check_signature(vectors.signature, trained.settings.features, "model", features)
        check_signature(vectors.signature, finder.settings.features, "detector", features)
        source = StoredSource(gold, vectors)
        pipeline = Pipeline(source, finder, annotator, trained, chosen.predict, hardware)
        given = [annotation.segments for annotation in gold]
        unmarked = [replace(segments, mention_spans=[], given=False) for segments in given]
        for stem, segments in ((split, given), (f"{split}.predicted", unmarked)):
            result = _resolve(documents, segments, names, placer, pipeline)
            responses[stem] = [_response(d, given=segments is given) for d in result.documents]
        responses[f"{split}.lemma"] = cluster_by_lemma(documents, gold, names)

    for stem, response in responses.items():
        write_records(predictions / f"{stem}.jsonl", response)
    for split, key in keys.items():
        for kind in KINDS:
            for side, labelled in (("key", key), ("response", responses[split])):
                _write_kind(predictions / f"{split}.{kind}.{side}.conll", split, labelled, kind)


def _resolve(
    documents: list[Document],
    segments: list[Segments],
    topics: list[str],
    placer: Placer,
    pipeline: Pipeline,
) -> Result:
    """The `topics` stage has found the stories, so they are given."""
    by_id = dict(zip((document.id for document in documents), segments, strict=True))
    told = [d.model_copy(update={"topic": t}) for d, t in zip(documents, topics, strict=True)]
    with local_workers(pipeline) as workers:
        run = partial(run_in_order, workers=workers)
        driver = Driver(
            lambda some: [by_id[d.id] for d in some],
            placer,
            run,
            progress=True,
            conflicts=pipeline.model.settings.model.conflicts,
        )
        return driver.resolve(told)


def _response(resolved: ResolvedDocument, *, given: bool) -> Document:
    spans = resolved.given.mentions
    if not given:
        spans = [Mention(kind=m.kind, start=m.start, end=m.end) for m in resolved.mentions]
    return resolved.given.labelled(resolved.story, spans, [m.cluster for m in resolved.mentions])


def _write_kind(path: Path, split: str, documents: list[Document], kind: Kind) -> None:
    lines = (
        (f"{document.id}:{mention.start}-{mention.end}", mention.cluster or (document.id, number))
        for document in documents
        for number, mention in enumerate(document.mentions)
        if mention.kind == kind
    )
    write_conll(path, split, lines)
