"""Cross-document coreference for events and entities.

result = hgcn.load().resolve(["A ferry sank off Lesbos.", "Ten died when the ferry went down."])
"""

from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hgcn.api import Resolver
    from hgcn.formats.outputs import save
    from hgcn.records.results import Cluster, Filler, Mention, ResolvedDocument, Result, Story
    from hgcn.runtime.checkpoints import Checkpoints
    from hgcn.runtime.errors import InputError
    from hgcn.runtime.hardware import Device
    from hgcn.runtime.params import Precision

__all__ = [
    "Checkpoints",
    "Cluster",
    "Filler",
    "InputError",
    "Mention",
    "ResolvedDocument",
    "Resolver",
    "Result",
    "Story",
    "load",
    "save",
]
_HOMES = {
    "Checkpoints": "runtime.checkpoints",
    "InputError": "runtime.errors",
    "Resolver": "api",
    "save": "formats.outputs",
}


def load(
    model: str | PathLike[str] | None = None,
    *,
    precision: "Precision" = "auto",
    device: "Device" = "auto",
    ray: str | None = None,
) -> "Resolver":
    """The packaged model, or a folder that `hgcn export` wrote. `ray` is a cluster's address."""
    from hgcn.api import Resolver

    return Resolver(model, precision=precision, device=device, ray=ray)


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `import hgcn` is instant.
    if name not in __all__:
        raise AttributeError(f"module 'hgcn' has no attribute {name!r}")
    return getattr(import_module(f"hgcn.{_HOMES.get(name, 'records.results')}"), name)
