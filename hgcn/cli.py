"""The `hgcn` command."""

import click

from hgcn.commands.adapt import adapt
from hgcn.commands.annotate import annotate
from hgcn.commands.compare import compare
from hgcn.commands.embed import embed
from hgcn.commands.errors import errors
from hgcn.commands.export import export
from hgcn.commands.fetch import fetch
from hgcn.commands.parse import parse
from hgcn.commands.predict import predict
from hgcn.commands.resolve import resolve
from hgcn.commands.score import score
from hgcn.commands.tables import tables
from hgcn.commands.topics import topics
from hgcn.commands.train import train
from hgcn.commands.train_detector import train_detector
from hgcn.commands.train_rescorer import train_rescorer

STAGES = [
    fetch,
    parse,
    annotate,
    topics,
    adapt,
    embed,
    train_rescorer,
    train_detector,
    train,
    predict,
    score,
    export,
]


@click.group(commands=[resolve, *STAGES, compare, errors, tables])
@click.version_option(package_name="hgcn")
def main() -> None:
    """Cross-document coreference for events and entities."""
