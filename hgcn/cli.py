"""The `hgcn` command."""

import click

from hgcn.commands.adapt import adapt
from hgcn.commands.annotate import annotate
from hgcn.commands.compare import compare
from hgcn.commands.embed import embed
from hgcn.commands.errors import errors
from hgcn.commands.fetch import fetch
from hgcn.commands.parse import parse
from hgcn.commands.predict import predict
from hgcn.commands.score import score
from hgcn.commands.tables import tables
from hgcn.commands.topics import topics
from hgcn.commands.train import train

STAGES = [fetch, parse, annotate, adapt, embed, topics, train, predict, score]


@click.group(commands=[*STAGES, compare, errors, tables])
@click.version_option(package_name="hgcn")
def main() -> None:
    """Cross-document coreference for events and entities."""
