from pathlib import Path

from hgcn.commands.common import command


@command("params", "corpus", "annotations", "metrics")
def annotate(**paths: Path) -> None:
    """Find trees, heads, semantic roles and within-document entity clusters."""
    from hgcn.annotation.stage import run

    run(**paths)
