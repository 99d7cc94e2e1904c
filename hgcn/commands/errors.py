from typing import Literal

import click

from hgcn.commands.common import command, echo_table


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
    from hgcn.analysis import mistakes
    from hgcn.analysis.runs import Run
    from hgcn.corpus.document import KINDS

    source = Run(run)
    key = source.key(split)
    response, annotations = source.response(split, key), source.annotations(key)
    found = {
        f"{kind} {error}": by_cause
        for kind in KINDS
        for error, by_cause in mistakes.find_mistakes(key, response, annotations, kind).items()
    }
    click.echo(f"Pairs of mentions on {split}:\n")
    echo_table({name: {c: len(p) for c, p in by_cause.items()} for name, by_cause in found.items()})
    for name, by_cause in found.items():
        for cause, pairs in by_cause.items():
            for first, second in mistakes.examples(pairs, examples):
                click.echo(f"\n{name}, {cause}\n  {first.in_context}\n  {second.in_context}")
