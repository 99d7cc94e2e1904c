"""The `embed` stage: run the chosen encoder over a corpus, into a features file."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from hgcn.corpora.splits import gold_topics, read_annotations, read_splits
from hgcn.encoders.features import write_features
from hgcn.encoders.loading import load_encoder
from hgcn.encoders.lora import Adapter
from hgcn.inference.chunks import Plan
from hgcn.inference.sources import encode_documents
from hgcn.records.document import HELD_OUT, Split
from hgcn.records.vectors import EncoderParams, EncoderSignature
from hgcn.runtime.hardware import Hardware, deterministic
from hgcn.runtime.params import Params, Precision, read_params
from hgcn.stages.common import command
from hgcn.stages.topics_file import read_topics
from hgcn.stories.collection import Collection, held_out_collection


class _Params(Params):
    precision: Precision
    embed: EncoderParams


@command("params", "corpus", "annotations", "topics", "adapter", "features")
def embed(**paths: Path) -> None:
    embed_splits(("train", *HELD_OUT), fast=False, **paths)


def embed_splits(
    splits: Sequence[Split],
    *,
    fast: bool,
    params: Path,
    corpus: Path,
    annotations: Path,
    topics: Path,
    adapter: Path,
    features: Path,
) -> None:
    chosen, plans = read_params(params, _Params), []
    for split, documents in read_splits(corpus, splits).items():
        annotated = read_annotations(annotations, documents)
        segments = [annotation.segments for annotation in annotated]
        if split == "train":
            # Training reads every annotated sentence, boilerplate or not.
            whole = replace(Collection.of(documents, segments), segments=segments)
            plan = Plan.of(whole, gold_topics(documents, corpus))
        else:
            plan = Plan.of(held_out_collection(documents, segments), read_topics(topics, documents))
        plans.append((annotated, plan))
    tuned = Adapter.load(adapter)
    encoder = load_encoder(
        chosen.embed, tuned, adapter, Hardware.choose(chosen.precision), fast=fast
    )
    signature = EncoderSignature(
        **chosen.embed.model_dump(exclude={"revision"}),
        revision=encoder.revision,
        adapter=tuned.digest(),
        precision=encoder.precision,
        fast=fast,
    )
    with deterministic():
        vectors = (
            (annotated[number].fingerprint, outputs)
            for annotated, plan in plans
            for number, outputs in encode_documents(encoder, annotated, plan)
        )
        write_features(features, signature, vectors)
