"""The `adapt` stage. It sees the training split only."""

from pathlib import Path

from hgcn.corpora.splits import gold_topics, read_annotations, read_splits
from hgcn.encoders.features import write_features
from hgcn.encoders.lora import Adapter, AdapterSettings
from hgcn.records.vectors import EncoderParams, EncoderSignature
from hgcn.runtime.checkpoints import Checkpoints, cache_key
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.params import Params, Precision, Seed, read_params
from hgcn.stages.checks import check_exit_layer, check_tunable
from hgcn.stages.common import command
from hgcn.training.encoder import AdaptParams, EncoderTrainer, lora_encoder
from hgcn.training.examples import by_corpus
from hgcn.training.loop import Resumption


class _Params(Params):
    seed: Seed
    precision: Precision
    embed: EncoderParams
    adapt: AdaptParams


@command("params", "corpus", "annotations", "adapter", "held-out", "fast-held-out")
def adapt(
    params: Path,
    corpus: Path,
    annotations: Path,
    adapter: Path,
    held_out: Path,
    fast_held_out: Path,
) -> None:
    chosen = read_params(params, _Params)
    if not chosen.adapt.epochs:
        for path in (held_out, fast_held_out):
            write_features(path, EncoderSignature.of(chosen.embed, precision=""), [])
        Adapter({}, AdapterSettings()).save(adapter)
        return
    check_tunable(chosen.embed.encoder, params)
    train = read_splits(corpus, ["train"])["train"]
    corpora = by_corpus(train, read_annotations(annotations, train), gold_topics(train, corpus))
    hardware = Hardware.choose(chosen.precision)
    rank, exit_layer = chosen.adapt.rank, chosen.adapt.exit_layer
    encoder = lora_encoder(
        chosen.embed, hardware, rank=rank, seed=chosen.seed, exit_layer=exit_layer
    )
    check_exit_layer(exit_layer, encoder.backbone, params)
    key = cache_key(chosen, hardware, encoder.files, corpus, annotations)
    with Checkpoints() as checkpoints:
        resumption = Resumption(checkpoints, key)
        trainer = EncoderTrainer(list(corpora.values()), chosen.adapt, encoder, resumption)
        trainer.tune()
        signature = EncoderSignature.of(chosen.embed, precision=encoder.precision)
        write_features(held_out, signature, trainer.encode_held_out())
        write_features(
            fast_held_out, signature, trainer.encode_held_out(fast=True) if exit_layer else []
        )
        trainer.close().save(adapter)
