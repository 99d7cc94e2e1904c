"""Cross-document coreference for events and entities.

result = hgcn.load().resolve(["A ferry sank off Lesbos.", "Ten died when the ferry went down."])
"""

from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hgcn.checkpoints import Checkpoints
    from hgcn.errors import InputError
    from hgcn.hardware import Precision
    from hgcn.resolving.outputs import save
    from hgcn.resolving.resolver import Resolver
    from hgcn.results import Cluster, Filler, Mention, ResolvedDocument, Result, Story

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
    "Checkpoints": "checkpoints",
    "InputError": "errors",
    "Resolver": "resolving.resolver",
    "save": "resolving.outputs",
}


def load(
    model: str | PathLike[str] | None = None,
    *,
    precision: "Precision" = "auto",
    ray: str | None = None,
) -> "Resolver":
    """The packaged model, or a folder that `hgcn export` wrote. `ray` is a cluster's address."""
    from hgcn.resolving.resolver import Resolver

    return Resolver(model, precision=precision, ray=ray)


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `import hgcn` is instant.
    if name not in __all__:
        raise AttributeError(f"module 'hgcn' has no attribute {name!r}")
    return getattr(import_module(f"hgcn.{_HOMES.get(name, 'results')}"), name)
