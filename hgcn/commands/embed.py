from pathlib import Path

from hgcn.commands.common import command


@command("params", "corpus", "annotations", "topics", "adapter", "features")
def embed(**paths: Path) -> None:
    """Dump word vectors from the encoder to HDF5."""
    from hgcn.encoders.stage import run

    run(**paths)
