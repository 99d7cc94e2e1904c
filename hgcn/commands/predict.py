from pathlib import Path

from hgcn.commands.common import command


@command(
    "params",
    "corpus",
    "annotations",
    "features",
    "topics",
    "rescorer",
    "detector",
    "model",
    "predictions",
)
def predict(**paths: Path) -> None:
    """Cluster the dev and test mentions, both gold and detected."""
    from hgcn.clustering.stage import run

    run(**paths)
