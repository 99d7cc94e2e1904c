"""The `hgcn` command."""

import atexit
import gc
import io
import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from hgcn.runtime.notices import counted, listed, notices_on_stderr, printable
from hgcn.stages.common import STAGES, command, echo_table

_PATH = click.Path(path_type=Path, allow_dash=True)
_SHOWN = 3
_OBJECTS_BETWEEN_SWEEPS = 100_000


if TYPE_CHECKING:
    from hgcn.records.dates import DateOrder
    from hgcn.records.results import Result
    from hgcn.runtime.hardware import Device
    from hgcn.runtime.params import Precision


def _named_columns(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in pair for pair in pairs):
        raise click.BadParameter("expected FIELD=NAME, such as text=Body")
    return dict(pair.split("=", 1) for pair in pairs)


def _share(_: click.Context, __: click.Parameter, value: float) -> float:
    if not 0 <= value <= 1:  # click's own range lets NaN through
        raise click.BadParameter(f"expected 0 to 1, got {value}")
    return value


@command()
@click.argument("inputs", nargs=-1, type=_PATH, metavar="INPUT...")
@click.option("-o", "--output", type=_PATH, help="JSONL, unless it ends in .csv, .conll or .html.")
@click.option("--html", type=_PATH, help="Also write the report.")
@click.option("--csv", type=_PATH, help="Also write a row for each mention.")
@click.option("--conll", type=_PATH, help="Also write CoNLL.")
@click.option("--model", type=_PATH, help="A folder from `hgcn export`, for the packaged model.")
@click.option("--fast", is_flag=True, help="Use the model's shallower encoder, if it has one.")
@click.option(
    "--min-confidence",
    default=0.0,
    callback=_share,
    help="From 0 to 1. A mention under it is left in a cluster of its own.",
)
@click.option("--join-topics", is_flag=True, help="Let documents with no topic join given ones.")
@click.option(
    "--device",
    type=click.Choice(["auto", "cpu", "cuda"]),
    default="auto",
    help="By default, a GPU if one works. Ray's workers use the CPU unless told.",
)
@click.option("--ray", metavar="ADDRESS", help="Send the text to this Ray cluster to be read.")
@click.option(
    "--precision",
    type=click.Choice(["auto", "bf16", "fp32"]),
    default="auto",
    help="By default, the fastest that the processor has.",
)
@click.option(
    "--input-format",
    type=click.Choice(["text", "jsonl", "json", "csv", "html", "parquet"]),
    help="By default, what each file's suffix, or else its start, says.",
)
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="FIELD=NAME",
    callback=_named_columns,
    help="The column that holds text, title, date, source, url, id or topic. Repeatable.",
)
@click.option(
    "--date-order",
    type=click.Choice(["dmy", "mdy"]),
    help="For dates like 03/04/2024, if their column does not settle it.",
)
def resolve(
    inputs: tuple[Path, ...],
    output: Path | None,
    model: Path | None,
    fast: bool,
    min_confidence: float,
    join_topics: bool,
    device: "Device",
    ray: str | None,
    precision: "Precision",
    input_format: str | None,
    columns: dict[str, str],
    date_order: "DateOrder | None",
    **others: Path | None,
) -> None:
    """Find the events and entities of English texts, and link them across documents.

    Each INPUT is a folder, - for standard input, or a file of text, JSON, JSONL, CSV, TSV, Parquet
    or HTML, which may be gzipped. With no output named, JSONL goes to standard output.
    """
    from hgcn.formats.columns import Columns
    from hgcn.formats.folders import STANDARD_INPUT, find_inputs
    from hgcn.formats.inputs import read_inputs
    from hgcn.formats.outputs import STANDARD_OUTPUT, check_outputs, save

    if not inputs and sys.stdin.isatty():
        raise click.UsageError("Name at least one INPUT.")
    outputs = {format: path for format, path in {"": output, **others}.items() if path}
    outputs = outputs or {"": STANDARD_OUTPUT}
    files, skipped = find_inputs(inputs or [STANDARD_INPUT])
    check_outputs(list(outputs.values()), files)
    documents = read_inputs(files, input_format, Columns(columns, date_order))
    for reason, paths in skipped.items():
        _say(f"Skipped {reason}: {listed(paths)}")
    _say(f"Resolving {counted(len(documents), 'document')}")

    # A run makes millions of lasting objects and few cycles, so the usual sweeps are wasted.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    from hgcn.api import Resolver
    from hgcn.runtime.checkpoints import Checkpoints

    resolver = Resolver(model, precision=precision, device=device, ray=ray)
    with Checkpoints() as checkpoints:
        result = resolver.resolve(
            documents,
            fast=fast,
            min_confidence=min_confidence,
            join_topics=join_topics,
            progress=True,
            checkpoints=checkpoints,
        )
        for format, path in outputs.items():
            save(result, path, format or None)
    atexit.register(gc.freeze)  # nor need they be swept on the way out
    _summarise(result)
    for path in outputs.values():
        if path != STANDARD_OUTPUT:
            _say(f"Wrote {path}")


def _summarise(result: "Result") -> None:
    copies = sum(document.copy_of is not None for document in result.documents)
    stories = counted(len(result.stories), "story", "stories")
    _say(
        stories + f", with {counted(copies, 'syndicated copy', 'syndicated copies')}" * bool(copies)
    )
    for clusters, *noun in ((result.events, "event"), (result.entities, "entity", "entities")):
        shared = [cluster for cluster in clusters if cluster.sources > 1]
        _say(f"{counted(len(clusters), *noun)}, {len(shared):,} in several sources")
        for cluster in shared[:_SHOWN]:
            _say(f"  {cluster.name:.80}: {cluster.sources:,} sources")


def _say(line: str) -> None:
    click.echo(printable(line), err=True)


@command()
@click.argument("a")
@click.argument("b")
@click.option("--split", type=click.Choice(["dev", "test"]), default="dev", show_default=True)
def compare(a: str, b: str, split: Literal["dev", "test"]) -> None:
    """Test whether the CoNLL F1 of runs A and B differs by more than chance.

    A run is `workspace`, a DVC experiment, a git revision, or a folder where the pipeline ran.
    """
    from hgcn.evaluation import significance
    from hgcn.evaluation.partitions import partition_of
    from hgcn.evaluation.runs import Run
    from hgcn.records.document import KINDS

    key = Run(a).key(split)
    responses = [Run(name).response(split, key) for name in (a, b)]
    rows = {}
    for kind in KINDS:
        first, second = ([partition_of(response, kind)] for response in responses)
        result = significance.compare(partition_of(key, kind), first, second)
        rows[f"{split} {kind}"] = {
            "A": round(result.first, 2),
            "B": round(result.second, 2),
            "B - A": round(result.second - result.first, 2),
            "p": result.p_value,
        }
    echo_table(rows, "g")


@command()
@click.argument("run", default="workspace")
@click.option("--split", type=click.Choice(["dev", "test"]), default="dev", show_default=True)
@click.option(
    "--examples", type=click.IntRange(0), default=2, show_default=True, help="For each cause."
)
def errors(run: str, split: Literal["dev", "test"], examples: int) -> None:
    """Count a run's wrong merges and missed links by cause, with examples.

    RUN is `workspace`, a DVC experiment, a git revision, or a folder where the pipeline ran.
    """
    from hgcn.evaluation import error_analysis
    from hgcn.evaluation.runs import Run
    from hgcn.records.document import KINDS

    source = Run(run)
    key = source.key(split)
    response, annotations = source.response(split, key), source.annotations(key)
    found = {
        f"{kind} {error}": by_cause
        for kind in KINDS
        for error, by_cause in error_analysis.find_mistakes(
            key, response, annotations, kind
        ).items()
    }
    click.echo(f"Pairs of mentions on {split}:\n")
    echo_table({name: {c: len(p) for c, p in by_cause.items()} for name, by_cause in found.items()})
    for name, by_cause in found.items():
        for cause, pairs in by_cause.items():
            for first, second in error_analysis.examples(pairs, examples):
                click.echo(f"\n{name}, {cause}\n  {first.in_context}\n  {second.in_context}")


@command("metrics")
@click.argument("variants", default="tables.yaml", type=click.Path(path_type=Path))
def tables(variants: Path, metrics: Path) -> None:
    """Run each system of VARIANTS over its seeds, and write the table that compares them.

    If it is stopped, run it again: finished experiments are kept.
    """
    from hgcn.evaluation.experiments import run_variants
    from hgcn.evaluation.table import comparison_table
    from hgcn.runtime.files import write_text

    table = comparison_table(run_variants(variants))
    write_text(metrics / f"{variants.stem}.md", table)
    click.echo(table.encode(), nl=False)  # as in the file, since a pipe's encoding may have no Δ


class _Commands(click.Group):
    """A stage is imported only when it is named, so that `--help` is instant."""

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in STAGES:
            return super().get_command(ctx, cmd_name)
        name = cmd_name.replace("-", "_")
        return getattr(import_module(f"hgcn.stages.{name}"), name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_commands(ctx, formatter)
        with formatter.section("Stages"):
            formatter.write_dl(list(STAGES.items()))


@click.group(cls=_Commands, commands=[resolve, compare, errors, tables])
@click.version_option(package_name="hgcn")
@click.pass_context
def main(context: click.Context) -> None:
    """Cross-document coreference for events and entities."""
    context.with_resource(notices_on_stderr())
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows pipe cannot take every character
        sys.stdout.reconfigure(errors="backslashreplace")
