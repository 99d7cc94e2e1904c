"""The `score` stage, which is also the command that scores any two files."""

import json
from pathlib import Path
from typing import Any

import click

from hgcn.evaluation.metrics import score as score_partitions
from hgcn.evaluation.partitions import score_files
from hgcn.evaluation.pipeline_scores import score_pipeline
from hgcn.stages.common import command, echo_table


@command("corpus", "predictions", "metrics")
@click.argument("key", required=False, type=click.Path(path_type=Path))
@click.argument("response", required=False, type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--no-singletons", is_flag=True, help="Drop singletons from KEY and RESPONSE.")
def score(
    key: Path | None, response: Path | None, as_json: bool, no_singletons: bool, **paths: Path
) -> None:
    """Score RESPONSE against KEY: two CoNLL files, or two .jsonl files.

    With no files, score the pipeline's predictions into the metrics folder.
    """
    if key and response:
        by_kind = score_files(key, response, singletons=not no_singletons)
        # In JSON an absent kind keeps its zeros, for the programs that read them, and is marked.
        absent = score_partitions({}, {}).as_json() | {"absent": True}
        result: dict[str, Any] = {k: s.as_json() if s else absent for k, s in by_kind.items()}
        rows = {
            f"{kind} {name}".strip(): value if isinstance(value, dict) else {"f1": value}
            for kind, scores in result.items()
            if by_kind[kind]
            for name, value in sorted(scores.items(), key=lambda item: item[0] == "conll_f1")
        }
        rows |= {f"{kind}: absent from the key": {} for kind, s in by_kind.items() if not s}
        result = result.get("", result)
    elif key:
        raise click.UsageError("Give both KEY and RESPONSE, or neither.")
    else:
        result = rows = score_pipeline(**paths)
    if as_json:
        click.echo(json.dumps(result, indent=2))
    else:
        echo_table(rows)
