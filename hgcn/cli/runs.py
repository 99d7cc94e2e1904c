"""What the commands that run the model share: its options, the store, and the summary."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from hgcn.runtime.notices import counted, listed, printable

if TYPE_CHECKING:
    from hgcn.api.store import Store
    from hgcn.records.corrections import Run
    from hgcn.runtime.hardware import Device
    from hgcn.runtime.params import Precision

PATH = click.Path(path_type=Path, allow_dash=True)
_OBJECTS_BETWEEN_SWEEPS = 100_000
_PLURALS = {"story": "Stories", "entity": "Entities"}
_KINDS = ("document", "correction", "story", "event", "entity")
_CHANGES = ("new", "replaced", "grown", "merged", "split", "removed")
_MODEL_OPTIONS = (
    click.option("--model", type=PATH, help="A folder from `hgcn export`, for the packaged model."),
    click.option(
        "--fast/--no-fast",
        default=None,
        help="Use the model's shallower encoder, if it has one. A store goes on as it began.",
    ),
    click.option(
        "--device",
        type=click.Choice(["auto", "cpu", "cuda"]),
        default="auto",
        help="By default, a GPU if one works. Ray's workers use the CPU unless told.",
    ),
    click.option("--ray", metavar="ADDRESS", help="Send the text to this Ray cluster to be read."),
    click.option(
        "--precision",
        type=click.Choice(["auto", "bf16", "fp32"]),
        default="auto",
        help="By default, the fastest that the processor has.",
    ),
)
store_option = click.option("--store", type=PATH, required=True, help="The store's file.")


class Model(NamedTuple):
    model: Path | None
    fast: bool | None
    device: Device
    ray: str | None
    precision: Precision

    @contextmanager
    def open(self, path: Path | None) -> Iterator[Store]:
        """A killed run leaves its checkpoints, and the same command goes on from them."""
        # A run makes millions of objects and few cycles, so the usual sweeps are wasted.
        gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
        from hgcn.api.resolver import Resolver
        from hgcn.api.store import Store
        from hgcn.runtime.checkpoints import Checkpoints

        resolver = Resolver(self.model, precision=self.precision, device=self.device, ray=self.ray)
        with (
            Checkpoints() as kept,
            Store(path, resolver, fast=self.fast, progress=True, checkpoints=kept) as store,
        ):
            yield store


def model_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command gets them as one keyword, `model`."""

    @wraps(command)
    def gathered(**options: Any) -> None:
        model = Model(*map(options.pop, Model._fields))
        command(model=model, **options)

    for option in reversed(_MODEL_OPTIONS):
        gathered = option(gathered)
    return gathered


def say(line: str) -> None:
    click.echo(printable(line), err=True)


def say_changes(store: Store, run: Run) -> None:
    if not run.counts:
        say("Nothing has changed")
    for kind in _KINDS:
        if found := [f"{n:,} {what}" for what in _CHANGES if (n := run.counts[kind, what])]:
            say(f"{_PLURALS.get(kind, kind.title() + 's')}: {', '.join(found)}")
    if run.counts["document", "replaced"]:
        ids = [change.id for change in store.changes(run) if change.change == "replaced"]
        say(f"Replaced {counted(len(ids), 'document')}: {listed(ids)}")
