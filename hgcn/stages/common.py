"""What the commands share: the pipeline's paths, one-line errors, and tables."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click

STAGES = {
    "locate": "Link to the corpora and local models that the params name, so that DVC sees them.",
    "fetch": "Download and verify each corpus that the params name, or copy a local one.",
    "parse": "Turn the corpus into JSONL, with a split and a topic for each document.",
    "annotate": "Find trees, heads, semantic roles and within-document entity clusters.",
    "train-stories": "Train the story model on the training split's incidents.",
    "topics": "Group the dev and test documents into stories.",
    "adapt": "Tune the encoder with LoRA on the training split.",
    "embed": "Dump word vectors from the encoder to HDF5.",
    "train-detector": "Train the mention detector on the training split.",
    "train": "Train HGCN, and choose its epoch and thresholds on dev.",
    "train-fast": "Train the scorer for `resolve --fast`, if the encoder has an early exit.",
    "predict": "Cluster the dev and test mentions, both gold and detected.",
    "score": "Score RESPONSE against KEY: two CoNLL files, or two .jsonl files.",
    "export": "Pack the trained parts into one model folder, for `resolve --model`.",
}
PATHS = {
    "params": ("params.yaml", "The params."),
    "archive": ("data/corpus.zip", "The corpus as it was fetched."),
    "corpus": ("data/corpus.jsonl", "The corpus as JSONL."),
    "annotations": ("data/annotations.jsonl", "Trees, heads, roles and E0."),
    "adapter": ("data/adapter.safetensors", "The encoder's LoRA weights."),
    "features": ("data/features.h5", "The word vectors."),
    "stories": ("data/stories.safetensors", "The story model."),
    "held-out": ("data/held_out.h5", "Word vectors of stories that the encoder had not yet seen."),
    "fast-held-out": ("data/fast_held_out.h5", "The same, from the encoder's early exit."),
    "topics": ("data/topics.json", "The predicted topics."),
    "local": ("data/local", "The folder of links to local models."),
    "detector": ("data/detector.safetensors", "The mention detector."),
    "model": ("data/model.safetensors", "The trained model."),
    "fast": ("data/fast.safetensors", "The same, for the encoder's early exit."),
    "predictions": ("data/predictions", "The folder of predictions."),
    "export": ("data/export", "The model folder."),
    "metrics": ("metrics", "The folder of metrics."),
}


class Command(click.Command):
    """Reports a fault in the input, or on the disk, as one line and a non-zero exit."""

    def invoke(self, ctx: click.Context) -> Any:
        from hgcn.runtime.errors import InputError

        os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")  # or cuBLAS is not repeatable
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # click ends quietly, as `| head` expects
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            raise click.ClickException(cause) from error


def command(*paths: str) -> Callable[[Callable[..., None]], Command]:
    """Make a command with an option for each of the named `PATHS`."""

    def decorate(function: Callable[..., None]) -> Command:
        for name in reversed(paths):
            default, meaning = PATHS[name]
            kind = click.Path(path_type=Path)
            option = click.option(
                f"--{name}", type=kind, default=default, help=meaning, show_default=True
            )
            function = option(function)
        name = function.__name__.replace("_", "-")
        return click.command(name, Command, help=function.__doc__ or STAGES.get(name))(function)

    return decorate


def echo_table(rows: Mapping[str, Mapping[str, float]], number_format: str = ".2f") -> None:
    """Print named rows of numbers. A row may lack some columns."""
    from tabulate import tabulate

    table = [{"": name, **row} for name, row in rows.items()]
    click.echo(tabulate(table, "keys", floatfmt=number_format))
