"""Work that is kept until its run has finished, so that a killed run can go on from it."""

import hashlib
import os
import shutil
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Self

import torch
from pydantic import BaseModel
from torch import Tensor

from hgcn.runtime.errors import InputError
from hgcn.runtime.files import cache_folder
from hgcn.runtime.weights import read_weights, write_weights

_KEPT_SECONDS = 7 * 24 * 3600
_SUFFIX = ".hgcn-checkpoint"
_OURS = "[0-9a-f]" * 32 + _SUFFIX  # the folder may hold the user's own files too


class Checkpoints:
    """A `with` block that ends well deletes the checkpoints that it wrote or read."""

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        default = os.environ.get("HGCN_CHECKPOINTS") or cache_folder() / "checkpoints"
        self._folder = Path(folder or default)
        self._used: set[Path] = set()
        self._can_save = True

    def __enter__(self) -> Self:
        with suppress(OSError):  # another run may be deleting them too
            for path in self._folder.glob(_OURS):
                if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    self._used.add(path)
        self._delete()
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure is None:
            self._delete()

    def load[Settings: BaseModel](
        self, key: str, schema: type[Settings]
    ) -> tuple[dict[str, Tensor], Settings] | None:
        """None if it is absent or damaged, as the work can always be done again."""
        with suppress(OSError, InputError):
            return read_weights(self._place(key), schema)
        return None

    def save(self, key: str, tensors: dict[str, Tensor], notes: BaseModel) -> None:
        if not self._can_save:
            return
        try:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            write_weights(self._place(key), tensors, notes)
        except OSError as error:
            self._can_save = False
            print(
                f"Going on with no checkpoints: {self._folder}: {error.strerror}", file=sys.stderr
            )

    def _place(self, key: str) -> Path:
        # In a folder of its own, so that a write cut short is deleted with it.
        self._used.add(folder := self._folder / f"{key}{_SUFFIX}")
        return folder / "state.safetensors"

    def _delete(self) -> None:
        while self._used:
            shutil.rmtree(self._used.pop(), ignore_errors=True)


def cache_key(*inputs: object) -> str:
    """A digest of `inputs` and of this code. A file stands for its content."""
    described = (code_digest(), torch.__version__, *map(_describe, inputs))
    return hashlib.sha256(repr(described).encode()).hexdigest()[:32]


@cache
def code_digest() -> str:
    sources = sorted(Path(__file__).parents[1].rglob("*.py"))
    return hashlib.sha256("".join(s.read_text("utf-8") for s in sources).encode()).hexdigest()


def _describe(source: object) -> object:
    if not isinstance(source, Path):
        return source
    if source.is_dir():  # a pretrained model, which is too large to read at each start
        files = sorted(path for path in source.rglob("*") if path.is_file())
        return [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    with source.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
