"""The `predict` stage: cluster dev and test, with gold mentions and with detected ones."""

from collections.abc import Hashable, Mapping
from pathlib import Path

from hgcn.annotation.linker import Linker
from hgcn.annotation.records import Annotation, read_annotations
from hgcn.clustering.collection import Collection
from hgcn.clustering.lemma import cluster_by_lemma
from hgcn.clustering.params import Inference, PredictParams
from hgcn.clustering.part import Clusterer
from hgcn.corpus.conll import write_conll
from hgcn.corpus.document import HELD_OUT, KINDS, Document, Kind, Mention, Place
from hgcn.corpus.jsonl import read_splits, write_records
from hgcn.corpus.labels import ClusterNames
from hgcn.detection.detector import Detector
from hgcn.encoders.adapter import Adapter
from hgcn.encoders.features import Features, read_features
from hgcn.hardware import Hardware
from hgcn.model.topic import story_parts
from hgcn.model.trained import TrainedModel
from hgcn.params import read_params
from hgcn.rescoring.rescorer import Rescorer
from hgcn.topics.assignments import read_topics


def run(
    *,
    params: Path,
    corpus: Path,
    annotations: Path,
    features: Path,
    topics: Path,
    rescorer: Path,
    detector: Path,
    model: Path,
    predictions: Path,
) -> None:
    chosen = read_params(params, PredictParams)
    hardware, link = Hardware.choose(chosen.precision), Linker(chosen.annotate)
    trained, finder = TrainedModel.load(model), Detector.load(detector)
    second = Rescorer(Adapter.load(rescorer), rescorer, trained.settings.features.params, hardware)
    clusterer = Clusterer(trained, second, hardware)
    keys, responses = read_splits(corpus, HELD_OUT), {}
    for split, documents in keys.items():
        gold, topic_of = read_annotations(annotations, documents), read_topics(topics, documents)
        vectors = read_features(features, gold)
        vectors.origin.check(trained.settings.features, "model", features)
        vectors.origin.check(finder.settings.features, "detector", features)
        middle = read_features(features, gold, detection=True).vectors
        detected = [link(a, [m for m, _ in finder.detect(a, middle[a.fingerprint])]) for a in gold]
        for stem, inputs, marked in (
            (split, gold, documents),
            (f"{split}.predicted", detected, list(map(_with_mentions, documents, detected))),
        ):
            clusters = _cluster(clusterer, chosen.predict, inputs, topic_of, vectors)
            responses[stem] = relabel(marked, topic_of, clusters)
        responses[f"{split}.lemma"] = relabel(documents, topic_of, cluster_by_lemma(gold, topic_of))

    for stem, response in responses.items():
        write_records(predictions / f"{stem}.jsonl", response)
    for split, key in keys.items():
        for kind in KINDS:
            _write_kind(predictions / f"{split}.{kind}.key.conll", split, key, kind)
            _write_kind(
                predictions / f"{split}.{kind}.response.conll", split, responses[split], kind
            )


def _cluster(
    clusterer: Clusterer,
    inference: Inference,
    annotations: list[Annotation],
    topic_of: list[str],
    features: Features,
) -> dict[Place, Hashable]:
    clusters: dict[Place, int] = {}
    collection = Collection()
    for story, part in story_parts(annotations, topic_of):
        links, summary = clusterer.cluster(list(part.values()), features.vectors, inference)
        joined = collection.add(story, summary)
        for index, found in zip(part, links, strict=True):
            clusters |= {(index, n): joined[link.cluster] for n, link in enumerate(found)}
    identities = collection.identities()
    return {place: identities.get(cluster, cluster) for place, cluster in clusters.items()}


def _with_mentions(document: Document, annotation: Annotation) -> Document:
    spans = ((mention.kind, *annotation.span(mention)) for mention in annotation.mentions)
    mentions = [Mention(kind=kind, start=start, end=end) for kind, start, end in spans]
    return document.model_copy(update={"mentions": mentions})


def relabel(
    documents: list[Document], topic_of: list[str], clusters: Mapping[Place, Hashable]
) -> list[Document]:
    """Copies that carry the predicted topics and clusters in place of the gold ones."""
    name, copies = ClusterNames(), []
    for index, document in enumerate(documents):
        mentions = [
            mention.model_copy(update={"cluster": name(mention.kind, clusters[index, position])})
            for position, mention in enumerate(document.mentions)
        ]
        copies.append(document.model_copy(update={"topic": topic_of[index], "mentions": mentions}))
    return copies


def _write_kind(path: Path, split: str, documents: list[Document], kind: Kind) -> None:
    lines = (
        (f"{document.id}:{mention.start}-{mention.end}", mention.cluster or (document.id, number))
        for document in documents
        for number, mention in enumerate(document.mentions)
        if mention.kind == kind
    )
    write_conll(path, split, lines)
