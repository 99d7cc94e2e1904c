"""The commands that change a store, or answer from it."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from hgcn.cli.runs import PATH, Model, model_options, say, say_changes, store_option
from hgcn.formats.answers.options import table_file
from hgcn.runtime.notices import printable
from hgcn.stages.common import command

if TYPE_CHECKING:
    from hgcn.formats.answers.table import Table

_output_option = click.option(
    "-o", "--output", type=PATH, callback=table_file, help="Write a .csv or .parquet file instead."
)


@command()
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@store_option
@model_options
def remove(ids: tuple[str, ...], store: Path, model: Model) -> None:
    """Take documents out of a store, with all that was read from them."""
    with model.open(store) as opened:
        say_changes(opened, opened.remove(ids))


@command()
@click.argument("words", nargs=-1, metavar="[same|different A B]")
@click.option("--file", type=PATH, help="Take in these corrections, such as the report exports.")
@click.option("--note", help="Why, for the list of corrections.")
@store_option
@model_options
def correct(
    words: tuple[str, ...], file: Path | None, note: str | None, store: Path, model: Model
) -> None:
    """Say that two things in a store are the same, or different. It holds in every later run.

    A and B are each the id of a story, event, entity or document, or a mention as
    DOCUMENT:START-END. A document or mention moves alone, and stories or clusters merge.
    """
    is_spelt_out = len(words) == 3 and words[0] in ("same", "different")
    if bool(words or note) if file else not is_spelt_out:
        raise click.UsageError("Give `same A B`, `different A B`, or --file.")
    with model.open(store) as opened:
        fields = dict(zip(("decision", "a", "b"), words, strict=False), note=note)
        say_changes(opened, opened.correct(file or [fields]))


@command()
@click.argument("number", type=int)
@store_option
@model_options
def undo(number: int, store: Path, model: Model) -> None:
    """Take back a correction, by the NUMBER that `hgcn corrections` shows."""
    with model.open(store) as opened:
        say_changes(opened, opened.undo(number))


@command()
@store_option
@model_options
def rebuild(store: Path, model: Model) -> None:
    """Resolve a whole store afresh, as for another model. Ids and corrections are carried over."""
    with model.open(store) as opened:
        say_changes(opened, opened.rebuild())


@command()
@store_option
@_output_option
def corrections(store: Path, output: Path | None) -> None:
    """List the corrections of a store."""
    from hgcn.api.store import Store
    from hgcn.formats.answers.table import Table
    from hgcn.records.corrections import Correction

    with Store(store) as opened:
        rows = opened.corrections()
    if output:
        return _save(Table(Correction, lambda: rows), output, store)
    for row in rows:
        a, b = (side or "(gone)" for side in (row.a, row.b))
        _print(row.number, row.time[:10], row.decision, a, b, row.note)
    return None


@command()
@click.option("--run", type=int, help="By default, the last that changed anything.")
@store_option
@_output_option
def changes(run: int | None, store: Path, output: Path | None) -> None:
    """List what a run found new, grown, merged, split or removed."""
    from hgcn.api.store import Store
    from hgcn.formats.answers.table import Table
    from hgcn.records.corrections import Change

    with Store(store) as opened:
        if output:
            return _save(Table(Change, lambda: opened.changes(run)), output, store)
        for row in opened.changes(run):
            other = row.other and f"{'into' if row.change == 'merged' else 'from'} {row.other}"
            _print(row.change, row.kind, row.id, other, row.name)
    return None


@command()
@click.argument("subject")
@click.option("--all", "everything", is_flag=True, help="Also the minor events, such as `said`.")
@store_option
@_output_option
def timeline(subject: str, everything: bool, store: Path, output: Path | None) -> None:
    """List the events of a story, or of an entity across stories, oldest first.

    SUBJECT is a story's id, or an entity's id or name.
    """
    from hgcn.api.store import Store
    from hgcn.formats.answers.terminal import timeline_lines

    with Store(store) as opened, opened.view() as result:
        events = result.timeline(subject, everything=everything)
        if output:
            return _save(events, output, store)
        for line in timeline_lines(events):
            click.echo(line)
    return None


@command()
@click.argument("story", required=False)
@store_option
def disagreements(story: str | None, store: Path) -> None:
    """List where sources differ on a count, or on whether an event happened."""
    from hgcn.api.store import Store
    from hgcn.formats.answers.terminal import disagreement_lines

    with Store(store) as opened, opened.view() as result:
        for line in disagreement_lines(result.disagreements(story)):
            click.echo(line)


def _save(table: Table[Any], output: Path, store: Path) -> None:
    from hgcn.formats.outputs import STANDARD_OUTPUT, check_outputs, save_table

    check_outputs([output], [store])
    save_table(table, output)
    if output != STANDARD_OUTPUT:
        say(f"Wrote {output}")


def _print(*cells: object) -> None:
    click.echo("  ".join(printable(str(cell)) for cell in cells if cell))
