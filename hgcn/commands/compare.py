from typing import Literal

import click

from hgcn.commands.common import command, echo_table


@command()
@click.argument("a")
@click.argument("b")
@click.option("--split", type=click.Choice(["dev", "test"]), default="dev", show_default=True)
def compare(a: str, b: str, split: Literal["dev", "test"]) -> None:
    """Test whether the CoNLL F1 of runs A and B differs by more than chance.

    A run is `workspace`, a DVC experiment, a git revision, or a folder where the pipeline ran.
    """
    from hgcn.analysis import significance
    from hgcn.analysis.runs import Run
    from hgcn.corpus.document import KINDS
    from hgcn.scoring.partitions import partition_of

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
