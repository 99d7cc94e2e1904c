from pathlib import Path

from hgcn.commands.common import command


@command("params", "adapter", "detector", "rescorer", "model", "metrics", "export")
def export(**paths: Path) -> None:
    """Pack the trained parts into one model folder, for `resolve --model`."""
    from hgcn.packaging.stage import run

    run(**paths)
