"""The commands that compare and explain the pipeline's runs."""

from pathlib import Path
from typing import Literal

import click

from hgcn.stages.common import command, echo_table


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
