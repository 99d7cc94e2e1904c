"""The `adapt` stage. It sees the training split only."""

from pathlib import Path

from hgcn.adaptation.params import AdaptParams
from hgcn.adaptation.stories import read_stories
from hgcn.checkpoints import Checkpoints
from hgcn.encoders.adapter import Adapter, AdapterSettings
from hgcn.encoders.elmo_files import is_elmo
from hgcn.errors import InputError
from hgcn.params import read_params


def run(*, params: Path, corpus: Path, annotations: Path, adapter: Path) -> None:
    chosen = read_params(params, AdaptParams)
    if not chosen.adapt.epochs:
        Adapter({}, AdapterSettings()).save(adapter)
        return
    if is_elmo(chosen.embed.encoder):
        raise InputError(params, "ELMo cannot be tuned; set adapt.epochs to 0")
    stories = read_stories(corpus, annotations)
    from hgcn.adaptation.training import train_adapter  # slow, as it loads transformers

    with Checkpoints() as checkpoints:
        train_adapter(stories, chosen, checkpoints, [corpus, annotations]).save(adapter)
