"""The `resolve` command."""

import atexit
import gc
import sys
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hgcn.cli.runs import PATH, Model, model_options, say, say_changes
from hgcn.formats.answers.options import table_file, table_options
from hgcn.runtime.notices import counted, listed
from hgcn.stages.common import command

if TYPE_CHECKING:
    from hgcn.api.store import Store
    from hgcn.records.corrections import Run
    from hgcn.records.dates import DateOrder
    from hgcn.records.document import Document

_SHOWN = 3


def _named_columns(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in pair for pair in pairs):
        raise click.BadParameter("expected FIELD=NAME, such as text=Body")
    return dict(pair.split("=", 1) for pair in pairs)


def _share(_: click.Context, __: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 <= value <= 1:  # click's own range lets NaN through
        raise click.BadParameter(f"expected 0 to 1, got {value}")
    return value


@command()
@click.argument("inputs", nargs=-1, type=PATH, metavar="INPUT...")
@click.option("--store", type=PATH, help="Add the inputs to the collection in this SQLite file.")
@click.option(
    "-o", "--output", type=PATH, help="JSONL, unless it ends in .csv, .parquet, .conll or .html."
)
@click.option("--html", type=PATH, help="Also write the report.")
@click.option("--csv", type=PATH, help="Also write a row for each mention.")
@click.option("--conll", type=PATH, help="Also write CoNLL.")
@table_options
@click.option(
    "--changes",
    type=PATH,
    callback=table_file,
    help="Also write what this run changed (.csv or .parquet).",
)
@click.option(
    "--min-confidence",
    type=float,
    callback=_share,
    help="From 0 to 1. A mention under it is left in a cluster of its own. A store keeps it.",
)
@click.option("--join-topics", is_flag=True, help="Let documents with no topic join given ones.")
@model_options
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
    store: Path | None,
    output: Path | None,
    model: Model,
    min_confidence: float | None,
    join_topics: bool,
    input_format: str | None,
    columns: dict[str, str],
    date_order: DateOrder | None,
    **others: Path | None,
) -> None:
    """Find the events and entities of English texts, and link them across documents.

    Each INPUT is a folder, - for standard input, or a file of text, JSON, JSONL, CSV, TSV, Parquet
    or HTML, which may be gzipped. With no output named, JSONL goes to standard output.

    With --store, the outputs cover the whole collection. Adding to it writes only those that are
    named, and with no INPUT it only writes them.
    """
    from hgcn.api.store import Store
    from hgcn.formats.columns import Columns
    from hgcn.formats.folders import STANDARD_INPUT, find_inputs
    from hgcn.formats.inputs import read_inputs
    from hgcn.formats.outputs import STANDARD_OUTPUT, check_outputs
    from hgcn.runtime.errors import InputError

    if not (inputs or store) and sys.stdin.isatty():
        raise click.UsageError("Name at least one INPUT.")
    outputs = {format: path for format, path in {"": output, **others}.items() if path}
    if not outputs and not (store and (inputs or min_confidence is not None)):
        outputs = {"": STANDARD_OUTPUT}
    files, skipped = find_inputs(inputs if inputs or store else [STANDARD_INPUT])
    check_outputs(list(outputs.values()), files)
    if store and store.resolve() in (path.resolve() for path in outputs.values()):
        raise InputError(store, "is the store; write the output somewhere else")

    documents: Sequence[Document] = []
    if files:
        named = Columns(columns, date_order)
        documents = read_inputs(files, input_format, named, lasting_ids=bool(store))
        for reason, paths in skipped.items():
            say(f"Skipped {reason}: {listed(paths)}")
        say(f"Resolving {counted(len(documents), 'document')}")
    run, is_changed = None, documents or min_confidence is not None
    with model.open(store) if is_changed else Store(store) as opened:
        if is_changed:
            run = opened.add_documents(
                documents,
                min_confidence=min_confidence,
                join_topics=join_topics,
                is_final=not store,
            )
            del documents
            if store:
                say_changes(opened, run)
        _write(opened, run, outputs)
    atexit.register(gc.freeze)  # what is left need not be swept on the way out
    for path in outputs.values():
        if path != STANDARD_OUTPUT:
            say(f"Wrote {path}")


def _write(store: Store, run: Run | None, outputs: dict[str, Path]) -> None:
    from hgcn.annotation.lexicon import REPORTING
    from hgcn.formats.answers.table import Table
    from hgcn.formats.outputs import save, save_table
    from hgcn.records.corrections import Change

    with store.view() as result:
        for format, path in outputs.items():
            if format == "changes":
                save_table(Table(Change, lambda: store.changes(run)), path)
            else:
                save(result, path, format or None)
        copies = result.count_copies()
        stories = counted(len(result.stories), "story", "stories")
        copied = counted(copies, "syndicated copy", "syndicated copies")
        say(stories + f", with {copied}" * bool(copies))
        for clusters, *noun in ((result.events, "event"), (result.entities, "entity", "entities")):
            shared = result.count_shared(noun[0])
            say(f"{counted(len(clusters), *noun)}, {shared:,} in several sources")
            told = (c for c in islice(clusters, shared) if c.mentions[0].lemma not in REPORTING)
            for cluster in islice(told, _SHOWN):
                say(f"  {cluster.name:.80}: {cluster.sources:,} sources")
