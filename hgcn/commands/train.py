from pathlib import Path

from hgcn.commands.common import command


@command("params", "corpus", "annotations", "features", "topics", "model", "metrics")
def train(**paths: Path) -> None:
    """Train HGCN, and choose its epoch and thresholds on dev."""
    from hgcn.training.stage import run

    run(**paths)
