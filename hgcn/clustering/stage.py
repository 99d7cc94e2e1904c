"""The `predict` stage: cluster dev and test with the model, and with the lemma baseline."""

from collections.abc import Hashable, Mapping
from pathlib import Path

from hgcn.annotation.records import read_annotations
from hgcn.clustering.inference import by_place, resolve_topics
from hgcn.clustering.lemma import cluster_by_lemma
from hgcn.corpus.conll import write_conll
from hgcn.corpus.document import HELD_OUT, KINDS, Document, Kind, Place
from hgcn.corpus.jsonl import read_splits, write_records
from hgcn.encoders.features import Origin, read_features
from hgcn.errors import InputError
from hgcn.hardware import Hardware, Precision
from hgcn.model.topic import build_topics
from hgcn.model.trained import TrainedModel
from hgcn.params import Params, read_params
from hgcn.topics.assignments import read_topics

_PREFIX: dict[Kind, str] = {"event": "v", "entity": "e"}


class PredictParams(Params):
    precision: Precision


def run(
    *,
    params: Path,
    corpus: Path,
    annotations: Path,
    features: Path,
    topics: Path,
    model: Path,
    predictions: Path,
) -> None:
    hardware = Hardware.choose(read_params(params, PredictParams).precision)
    trained = TrainedModel.load(model)
    network, settings = trained.network.to(hardware.device), trained.settings
    results = {}
    for split, documents in read_splits(corpus, HELD_OUT).items():
        annotated, topic_of = (
            read_annotations(annotations, documents),
            read_topics(topics, documents),
        )
        vectors = read_features(features, annotated)
        _check_origin(vectors.origin, settings.features, features)
        with hardware.device:
            inputs = build_topics(annotated, topic_of, vectors, settings.model)
        resolutions = resolve_topics(network, inputs, settings.thresholds, hardware)
        clusters: dict[Place, Hashable] = {}
        for kind in KINDS:
            clusters |= by_place(inputs, kind, (found.clusters[kind] for found in resolutions))
        response = relabel(documents, topic_of, clusters)
        baseline = relabel(documents, topic_of, cluster_by_lemma(annotated, topic_of))
        results[split] = documents, response, baseline

    for split, (key, response, baseline) in results.items():
        write_records(predictions / f"{split}.jsonl", response)
        write_records(predictions / f"{split}.lemma.jsonl", baseline)
        for kind in KINDS:
            _write_kind(predictions / f"{split}.{kind}.key.conll", split, key, kind)
            _write_kind(predictions / f"{split}.{kind}.response.conll", split, response, kind)


def relabel(
    documents: list[Document], topic_of: list[str], clusters: Mapping[Place, Hashable]
) -> list[Document]:
    """Copies that carry the predicted topics and clusters in place of the gold ones."""
    numbers: dict[Hashable, int] = {}
    copies = []
    for index, document in enumerate(documents):
        mentions = []
        for position, mention in enumerate(document.mentions):
            number = numbers.setdefault((mention.kind, clusters[index, position]), len(numbers) + 1)
            name = f"{_PREFIX[mention.kind]}{number}"
            mentions.append(mention.model_copy(update={"cluster": name}))
        copies.append(document.model_copy(update={"topic": topic_of[index], "mentions": mentions}))
    return copies


def _check_origin(found: Origin, expected: Origin, features: Path) -> None:
    # Precision only rounds the vectors, so a model may move between machines.
    for field in ("revision", "window", "adapter"):
        if (given := getattr(found, field)) != (wanted := getattr(expected, field)):
            cause = f"the model was trained on {expected.encoder} with {field} {wanted}"
            raise InputError(features, f"made by {found.encoder} with {field} {given}, but {cause}")


def _write_kind(path: Path, split: str, documents: list[Document], kind: Kind) -> None:
    lines = (
        (f"{document.id}:{mention.start}-{mention.end}", mention.cluster or (document.id, number))
        for document in documents
        for number, mention in enumerate(document.mentions)
        if mention.kind == kind
    )
    write_conll(path, split, lines)
