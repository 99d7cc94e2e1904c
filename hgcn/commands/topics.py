from pathlib import Path

from hgcn.commands.common import command


@command("params", "corpus", "topics", "metrics")
def topics(**paths: Path) -> None:
    """Group the dev and test documents by K-means."""
    from hgcn.topics.stage import run

    run(**paths)
