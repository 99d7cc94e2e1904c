"""The `adapt` stage. It sees the training split only."""

from pathlib import Path

from hgcn.corpora.splits import gold_topics, read_annotations, read_splits
from hgcn.encoders.lora import Adapter, AdapterSettings
from hgcn.records.vectors import EncoderParams
from hgcn.runtime.checkpoints import Checkpoints, cache_key
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.params import Params, Precision, Seed, read_params
from hgcn.stages.checks import check_tunable
from hgcn.stages.common import command
from hgcn.training.encoder import AdaptParams, lora_encoder, train_adapter
from hgcn.training.examples import stories_of
from hgcn.training.loop import Resumption


class _Params(Params):
    seed: Seed
    precision: Precision
    embed: EncoderParams
    adapt: AdaptParams


@command("params", "corpus", "annotations", "adapter")
def adapt(params: Path, corpus: Path, annotations: Path, adapter: Path) -> None:
    chosen = read_params(params, _Params)
    if not chosen.adapt.epochs:
        Adapter({}, AdapterSettings()).save(adapter)
        return
    check_tunable(chosen.embed.encoder, params)
    train = read_splits(corpus, ["train"])["train"]
    stories = stories_of(train, read_annotations(annotations, train), gold_topics(train, corpus))
    hardware = Hardware.choose(chosen.precision)
    encoder = lora_encoder(chosen.embed, hardware, rank=chosen.adapt.rank, seed=chosen.seed)
    key = cache_key(chosen, hardware, encoder.files, corpus, annotations)
    with Checkpoints() as checkpoints:
        train_adapter(stories, chosen.adapt, encoder, Resumption(checkpoints, key)).save(adapter)
