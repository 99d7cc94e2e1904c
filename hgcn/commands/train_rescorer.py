from pathlib import Path

from hgcn.commands.common import command


@command("params", "corpus", "annotations", "adapter", "features", "rescorer")
def train_rescorer(**paths: Path) -> None:
    """Train the sentence-pair cross-encoder on the training split."""
    from hgcn.rescoring.stage import run

    run(**paths)
