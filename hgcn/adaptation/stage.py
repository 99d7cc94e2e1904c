"""The `adapt` stage. It sees the training split only."""

from collections import defaultdict
from pathlib import Path

import torch
from tqdm import tqdm

from hgcn.adaptation.params import AdaptParams
from hgcn.annotation.records import read_annotations
from hgcn.corpus.jsonl import read_splits
from hgcn.corpus.labels import gold_clusters, gold_topics
from hgcn.encoders.adapter import Adapter, AdapterSettings, trainable, with_lora
from hgcn.encoders.elmo_files import is_elmo
from hgcn.errors import InputError
from hgcn.hardware import Hardware
from hgcn.params import read_params


def run(*, params: Path, corpus: Path, annotations: Path, adapter: Path) -> None:
    chosen = read_params(params, AdaptParams)
    if not chosen.adapt.epochs:
        Adapter({}, AdapterSettings()).save(adapter)
        return
    if is_elmo(chosen.embed.encoder):
        raise InputError(params, "ELMo cannot be tuned; set adapt.epochs to 0")
    documents = read_splits(corpus, ["train"])["train"]
    annotated, topic_of = read_annotations(annotations, documents), gold_topics(documents, corpus)
    gold, topics = gold_clusters(documents), defaultdict(list)
    for index, annotation in enumerate(annotated):
        if clusters := [gold[m.kind][index, n] for n, m in enumerate(annotation.mentions)]:
            topics[topic_of[index]].append((annotation, clusters))

    # These load transformers, which takes seconds that a frozen encoder need not spend here.
    from hgcn.adaptation.tuner import tune
    from hgcn.encoders.transformer import TransformerEncoder

    hardware = Hardware.choose(chosen.precision)
    encoder = TransformerEncoder(chosen.embed, hardware)
    torch.manual_seed(chosen.seed)
    encoder.use_tuned(with_lora(encoder.model, chosen.adapt.rank))
    for epoch, loss in enumerate(tune(encoder, list(topics.values()), chosen.adapt), 1):
        tqdm.write(f"epoch {epoch}  loss {loss:.4f}")
    settings = AdapterSettings(
        revision=encoder.revision, rank=chosen.adapt.rank, precision=hardware.precision
    )
    Adapter(trainable(encoder.model), settings).save(adapter)
