"""The warm Python API and the report, beside the bare encoder pass over the same words.

python -m benchmarks.warm INPUT...
"""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import click
import torch
from transformers import AutoModel, AutoTokenizer

import hgcn
from hgcn.encoders.pretrained import load_pretrained
from hgcn.formats.folders import find_inputs
from hgcn.formats.inputs import read_inputs
from hgcn.inference.model_folder import PACKAGED, ModelFolder
from hgcn.runtime.hardware import Hardware
from hgcn.stages.common import command

_BATCH, _PIECES = 4, 256
_REPEATS = 3


@command()
@click.argument("inputs", nargs=-1, required=True, type=click.Path(path_type=Path))
def main(inputs: tuple[Path, ...]) -> None:
    """Print the median seconds of each as JSON. They take turns, so a busy spell slows them all."""
    texts = [document.text for document in read_inputs(find_inputs(inputs).files)]
    resolver = hgcn.load()
    result = resolver.resolve(texts)
    with TemporaryDirectory() as folder:
        works: dict[str, Callable[[], object]] = {
            "bare encoder": _bare_encoder(texts),
            "warm API": partial(resolver.resolve, texts),
            "report": partial(hgcn.save, result, Path(folder, "report.html")),
        }
        rounds = [{name: _timed(work) for name, work in works.items()} for _ in range(_REPEATS)]
    click.echo(json.dumps({name: median(times[name] for times in rounds) for name in works}))


def _timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def _bare_encoder(texts: list[str]) -> Callable[[], object]:
    """transformers' own model, wholly in bf16 where that is native, on batches with no padding."""
    origin, hardware = ModelFolder.load(PACKAGED).model.settings.features, Hardware.choose("auto")
    folder = load_pretrained(origin.encoder, origin.revision).folder
    dtype = torch.bfloat16 if hardware.precision == "bf16" else torch.float
    model = AutoModel.from_pretrained(folder, dtype=dtype).to(hardware.device)
    words = " ".join(" ".join(texts).split())
    pieces = torch.tensor(AutoTokenizer.from_pretrained(folder)(words)["input_ids"])
    whole = len(pieces) // _PIECES * _PIECES
    batches = [*pieces[:whole].view(-1, _PIECES).split(_BATCH), pieces[None, whole:]]

    @torch.inference_mode()
    def run() -> None:
        for batch in filter(torch.numel, batches):
            model(batch.to(hardware.device))[0].cpu()

    return run


if __name__ == "__main__":
    main()
