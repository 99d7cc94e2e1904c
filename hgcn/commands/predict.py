from pathlib import Path

from hgcn.commands.common import command


@command("params", "corpus", "annotations", "features", "topics", "model", "predictions")
def predict(**paths: Path) -> None:
    """Cluster the dev and test mentions."""
    from hgcn.clustering.stage import run

    run(**paths)
