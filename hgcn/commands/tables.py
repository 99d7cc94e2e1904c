from pathlib import Path

import click

from hgcn.commands.common import command


@command("metrics")
@click.argument("variants", default="tables.yaml", type=click.Path(path_type=Path))
def tables(variants: Path, metrics: Path) -> None:
    """Run each system of VARIANTS over its seeds, and write the table that compares them.

    If it is stopped, run it again: finished experiments are kept.
    """
    from hgcn.analysis.experiments import run_variants
    from hgcn.analysis.table import comparison_table
    from hgcn.files import write_text

    table = comparison_table(run_variants(variants))
    write_text(metrics / f"{variants.stem}.md", table)
    click.echo(table, nl=False)
