from pathlib import Path

from hgcn.commands.common import command


@command("params", "corpus", "annotations", "features", "detector", "metrics")
def train_detector(**paths: Path) -> None:
    """Train the mention detector on the training split."""
    from hgcn.detection.stage import run

    run(**paths)
