"""How fast raw articles are resolved, beside the bare encoder pass over the same words.

python -m benchmarks.speed INPUT... [--documents N]
"""

import resource
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import click
import torch

import hgcn
from hgcn.commands.common import command, echo_table
from hgcn.corpus.document import Document
from hgcn.corpus.jsonl import write_records
from hgcn.encoders.pretrained import load_pretrained
from hgcn.hardware import Hardware
from hgcn.packaging.folder import ModelFolder
from hgcn.resolving.inputs import find_inputs, read_inputs
from hgcn.resolving.resolver import PACKAGED

_BATCH, _PIECES = 4, 256


@command()
@click.argument("inputs", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--documents", type=int, help="Take only the first so many.")
def main(inputs: tuple[Path, ...], documents: int | None) -> None:
    texts = [document.text for document in read_inputs(find_inputs(inputs).files)[:documents]]
    seconds = {}
    with TemporaryDirectory() as folder:
        write_records(path := Path(folder, "in.jsonl"), (Document(text=text) for text in texts))
        line = [sys.executable, "-m", "hgcn", "resolve", path, "-o", Path(folder, "out.jsonl")]
        run = partial(subprocess.run, [*line, "--fast"], check=True, capture_output=True)
        seconds["command, --fast"] = _timed(run)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6
    resolver = hgcn.load()
    resolver.resolve(texts[:2])
    seconds["warm API, fast"] = _timed(partial(resolver.resolve, texts, fast=True))
    seconds["warm API"] = _timed(partial(resolver.resolve, texts))
    seconds["bare encoder"] = bare = _bare_encoder(texts)
    words = sum(len(text.split()) for text in texts)
    click.echo(f"{len(texts)} documents, {words} words; the command peaked at {peak:.1f} GB")
    echo_table(
        {name: {"seconds": s, "% of the bare rate": 100 * bare / s} for name, s in seconds.items()},
        ".1f",
    )


def _timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


@torch.inference_mode()
def _bare_encoder(texts: list[str]) -> float:
    """Full batches with no padding, and no work before or after."""
    origin, hardware = ModelFolder.load(PACKAGED).model.settings.features, Hardware.choose("auto")
    tokenizer, model, _ = load_pretrained(origin.encoder, origin.revision)
    pieces = torch.tensor(tokenizer(" ".join(" ".join(texts).split()))["input_ids"])
    whole = len(pieces) // _PIECES * _PIECES
    batches = [*pieces[:whole].view(-1, _PIECES).split(_BATCH), pieces[None, whole:]]
    model.to(hardware.device)
    with hardware.autocast():
        return _timed(lambda: [model(b.to(hardware.device))[0].cpu() for b in batches if b.numel()])


if __name__ == "__main__":
    main()
