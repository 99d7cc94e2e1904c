"""The `hgcn` command."""

import io
import sys
from importlib import import_module

import click

from hgcn.cli.experiments import compare, errors, tables
from hgcn.cli.resolve import resolve
from hgcn.cli.store import (
    changes,
    correct,
    corrections,
    disagreements,
    rebuild,
    remove,
    timeline,
    undo,
)
from hgcn.runtime.notices import notices_on_stderr
from hgcn.stages.common import STAGES

_ON_A_STORE = [remove, correct, corrections, undo, changes, timeline, disagreements, rebuild]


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


@click.group(cls=_Commands, commands=[resolve, *_ON_A_STORE, compare, errors, tables])
@click.version_option(package_name="hgcn")
@click.pass_context
def main(context: click.Context) -> None:
    """Cross-document coreference for events and entities."""
    context.with_resource(notices_on_stderr())
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows pipe cannot take every character
        sys.stdout.reconfigure(errors="backslashreplace")
