"""Cross-document coreference for events and entities.

result = hgcn.load().resolve(["A ferry sank off Lesbos.", "Ten died when the ferry went down."])
"""

from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hgcn.api.resolver import Resolver
    from hgcn.api.store import Store
    from hgcn.formats.answers.answered import Answers
    from hgcn.formats.outputs import save
    from hgcn.records.results import Cluster, Filler, Mention, ResolvedDocument, Result, Story
    from hgcn.runtime.checkpoints import Checkpoints
    from hgcn.runtime.errors import InputError
    from hgcn.runtime.hardware import Device
    from hgcn.runtime.params import Precision

__all__ = [
    "Answers",
    "Checkpoints",
    "Cluster",
    "Filler",
    "InputError",
    "Mention",
    "ResolvedDocument",
    "Resolver",
    "Result",
    "Store",
    "Story",
    "load",
    "save",
]
_HOMES = {
    "Answers": "formats.answers.answered",
    "Checkpoints": "runtime.checkpoints",
    "InputError": "runtime.errors",
    "Resolver": "api.resolver",
    "Store": "api.store",
    "save": "formats.outputs",
}


def load(
    model: str | PathLike[str] | None = None,
    *,
    precision: Precision = "auto",
    device: Device = "auto",
    ray: str | None = None,
) -> Resolver:
    """The packaged model, or a folder that `hgcn export` wrote. `ray` is a cluster's address."""
    from hgcn.api.resolver import Resolver

    resolver = Resolver(model, precision=precision, device=device, ray=ray)
    _ = resolver.loaded().parts  # now, so that the first call is as quick as any
    return resolver


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `import hgcn` is instant.
    if name not in __all__:
        raise AttributeError(f"module 'hgcn' has no attribute {name!r}")
    return getattr(import_module(f"hgcn.{_HOMES.get(name, 'records.results')}"), name)
