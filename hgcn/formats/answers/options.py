"""The options by which a command names files for tables. It is quick to import, for `--help`."""

from collections.abc import Callable
from pathlib import Path

import click

_TABLES = {
    "stories": "a row for each story",
    "events": "a row for each event, what matters most first",
    "entities": "a row for each entity",
    "roles": "a row for each part that an entity has in an event",
    "timelines": "each story's main events, oldest first",
    "disagreements": "each version of a disputed count or event",
    "exclusives": "the events that only one of a story's sources reports",
    "resolved-text": "each document, with names for its pronouns",
}


def table_file(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
    """Refuses a name before the long work."""
    if path:
        from hgcn.formats.outputs import check_table_name
        from hgcn.runtime.errors import InputError

        try:
            check_table_name(path)
        except InputError as error:
            raise click.BadParameter(str(error)) from error
    return path


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    """Each gives a keyword that is also the `format` of `save`."""
    kind = click.Path(path_type=Path, allow_dash=True)
    for name, meaning in reversed(_TABLES.items()):
        help = f"Also write {meaning} (.csv or .parquet)."
        command = click.option(f"--{name}", type=kind, callback=table_file, help=help)(command)
    return command
