"""The `train-fast` stage: `embed` and `train` once more, on the encoder's early exit."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hgcn.encoders.features import Features
from hgcn.encoders.lora import Adapter
from hgcn.records.document import Split
from hgcn.runtime.files import write_text
from hgcn.stages.common import command
from hgcn.stages.embed import embed_splits
from hgcn.stages.train import train_scorer


@command("params", "corpus", "annotations", "topics", "adapter", "fast-held-out", "fast")
def train_fast(adapter: Path, fast_held_out: Path, fast: Path, **paths: Path) -> None:
    if not Adapter.load(adapter).settings.exit_layer:
        write_text(fast, "No early exit.\n")  # DVC expects every output, and warns of an empty one
        return
    splits: list[Split] = ["dev"] if Features(fast_held_out) else ["train", "dev"]
    with TemporaryDirectory(prefix="hgcn-") as scratch:
        features = Path(scratch, "features.h5")
        embed_splits(splits, fast=True, adapter=adapter, features=features, **paths)
        train_scorer(features=features, held_out=fast_held_out, model=fast, are_fresh=True, **paths)
