from pathlib import Path

from hgcn.commands.common import command


@command("params", "corpus", "annotations", "adapter")
def adapt(**paths: Path) -> None:
    """Tune the encoder with LoRA on the training split."""
    from hgcn.adaptation.stage import run

    run(**paths)
