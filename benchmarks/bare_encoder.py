"""The yardstick: transformers' RoBERTa on the same words, with no work before or after.

python -m benchmarks.bare_encoder INPUT prints the seconds that it would take for all of INPUT.
"""

from collections.abc import Callable
from pathlib import Path
from time import perf_counter

import click
import torch
from transformers import AutoModel, AutoTokenizer, logging

from hgcn.encoders.pretrained import load_pretrained
from hgcn.formats.folders import find_inputs
from hgcn.formats.inputs import read_inputs
from hgcn.inference.model_folder import PACKAGED, ModelFolder
from hgcn.runtime.hardware import Hardware
from hgcn.stages.common import command

_BATCH, _PIECES = 4, 256
_SAMPLED_BATCHES = 20


def bare_encoder(texts: list[str]) -> Callable[[], float]:
    """Wholly in bf16 where that is native, on batches with no padding.

    Full batches all take the same time, so only some are run, and their time is scaled to all.
    """
    origin, hardware = ModelFolder.load(PACKAGED).model.settings.features, Hardware.choose("auto")
    folder = load_pretrained(origin.encoder, origin.revision).folder
    dtype = torch.bfloat16 if hardware.precision == "bf16" else torch.float
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    model = AutoModel.from_pretrained(folder, dtype=dtype).to(hardware.device)
    words = " ".join(" ".join(texts).split())
    pieces = torch.tensor(AutoTokenizer.from_pretrained(folder)(words)["input_ids"])
    whole = len(pieces) // _PIECES * _PIECES
    batches = [*pieces[:whole].view(-1, _PIECES).split(_BATCH), pieces[None, whole:]]
    sample = list(filter(torch.numel, batches))[:_SAMPLED_BATCHES]

    @torch.inference_mode()
    def seconds() -> float:
        model(sample[0].to(hardware.device))  # so that it is warm
        start = perf_counter()
        for batch in sample:
            model(batch.to(hardware.device))[0].cpu()
        return (perf_counter() - start) * len(pieces) / sum(map(torch.numel, sample))

    return seconds


def read_texts(path: Path) -> list[str]:
    return [document.text for document in read_inputs(find_inputs([path]).files)]


@command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
def main(path: Path) -> None:
    click.echo(bare_encoder(read_texts(path))())


if __name__ == "__main__":
    main()
