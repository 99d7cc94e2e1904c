import atexit
import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hgcn.commands.common import command

if TYPE_CHECKING:
    from hgcn.hardware import Precision
    from hgcn.results import Result

_PATH = click.Path(path_type=Path, allow_dash=True)
_SHOWN = 3
_OBJECTS_BETWEEN_SWEEPS = 100_000


@command()
@click.argument("inputs", nargs=-1, type=_PATH, metavar="INPUT...")
@click.option("-o", "--output", type=_PATH, help="JSONL, unless it ends in .csv, .conll or .html.")
@click.option("--html", type=_PATH, help="Also write the report.")
@click.option("--csv", type=_PATH, help="Also write a row for each mention.")
@click.option("--conll", type=_PATH, help="Also write CoNLL.")
@click.option("--model", type=_PATH, help="A folder from `hgcn export`, for the packaged model.")
@click.option("--fast", is_flag=True, help="Turn rescoring off.")
@click.option("--ray", metavar="ADDRESS", help="Send the text to this Ray cluster to be read.")
@click.option(
    "--precision",
    type=click.Choice(["auto", "bf16", "fp32"]),
    default="auto",
    help="By default, the fastest that the processor has.",
)
@click.option(
    "--input-format",
    type=click.Choice(["text", "jsonl", "csv"]),
    help="By default, what each file's suffix says.",
)
def resolve(
    inputs: tuple[Path, ...],
    output: Path | None,
    model: Path | None,
    fast: bool,
    ray: str | None,
    precision: "Precision",
    input_format: str | None,
    **others: Path | None,
) -> None:
    """Find the events and entities of English texts, and link them across documents.

    Each INPUT is a text file, a folder, a JSONL file, a CSV file with a text column, or - for
    standard input. With no output named, JSONL goes to standard output.
    """
    from hgcn.resolving.inputs import STANDARD_INPUT, find_inputs, read_inputs
    from hgcn.resolving.outputs import STANDARD_OUTPUT, check_outputs, save

    if not inputs and sys.stdin.isatty():
        raise click.UsageError("Name at least one INPUT.")
    outputs = {format: path for format, path in {"": output, **others}.items() if path}
    outputs = outputs or {"": STANDARD_OUTPUT}
    files, skipped = find_inputs(inputs or [STANDARD_INPUT])
    check_outputs(list(outputs.values()), files)
    documents = read_inputs(files, input_format)
    if skipped:
        _say(f"Skipped {_count(len(skipped), 'file')} of another type, such as {skipped[0]}")
    _say(f"Resolving {_count(len(documents), 'document')}")

    # A run makes millions of lasting objects and few cycles, so the usual sweeps are wasted.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    from hgcn.checkpoints import Checkpoints
    from hgcn.resolving.resolver import Resolver

    resolver = Resolver(model, precision=precision, ray=ray)
    with Checkpoints() as checkpoints:
        result = resolver.resolve(documents, fast=fast, progress=True, checkpoints=checkpoints)
        for format, path in outputs.items():
            save(result, path, format or None)
    atexit.register(gc.freeze)  # nor need they be swept on the way out
    _summarise(result)
    for path in outputs.values():
        if path != STANDARD_OUTPUT:
            _say(f"Wrote {path}")


def _summarise(result: "Result") -> None:
    copies = sum(document.copy_of is not None for document in result.documents)
    stories = _count(len(result.stories), "story", "stories")
    _say(
        stories + f", with {_count(copies, 'syndicated copy', 'syndicated copies')}" * bool(copies)
    )
    for clusters, *noun in ((result.events, "event"), (result.entities, "entity", "entities")):
        shared = [cluster for cluster in clusters if cluster.sources > 1]
        _say(f"{_count(len(clusters), *noun)}, {len(shared):,} in several sources")
        for cluster in shared[:_SHOWN]:
            _say(f"  {cluster.name:.80}: {cluster.sources:,} sources")


def _count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def _say(line: str) -> None:
    """To standard error, and with nothing of the user's text that a terminal would obey."""
    click.echo("".join(c if c.isprintable() else " " for c in line), err=True)
