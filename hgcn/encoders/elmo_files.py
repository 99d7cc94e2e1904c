"""AllenNLP's published ELMo files: finding them, and reading them into our modules."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import h5py
import torch
from pydantic import BaseModel, ValidationError
from torch import Tensor

from hgcn.runtime.download import cached
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import read_text

_ADDRESS = "https://allennlp.s3.amazonaws.com/models/elmo/{model}/elmo_{model}_{file}"
_ORIGINAL = "2x4096_512_2048cnn_2xhighway"
_PUBLISHED = {"elmo": _ORIGINAL, "elmo-5.5b": f"{_ORIGINAL}_5.5B"}
_ADVICE = "set embed.encoder to a local ELMo weights file (.hdf5) with its options beside it"


class CharacterOptions(BaseModel):
    activation: Literal["relu", "tanh"]
    filters: list[tuple[int, int]]
    n_highway: int
    max_characters_per_token: int


class LstmOptions(BaseModel):
    n_layers: int
    cell_clip: float
    proj_clip: float
    use_skip_connections: Literal[True]


class Options(BaseModel):
    char_cnn: CharacterOptions
    lstm: LstmOptions


@dataclass(frozen=True)
class ElmoFiles:
    options: Path
    weights: Path

    def read_options(self) -> Options:
        try:
            return Options.model_validate_json(read_text(self.options))
        except ValidationError as error:
            raise InputError(self.options, error) from error

    def read_weights(self) -> dict[str, Tensor]:
        """Every array by its HDF5 path, in TensorFlow's layout."""
        weights = {}

        def keep(name: str, node: object) -> None:
            if isinstance(node, h5py.Dataset):
                weights[name] = torch.tensor(node[()], dtype=torch.float)

        try:
            with h5py.File(self.weights) as file:
                file.visititems(keep)
        except OSError as error:
            raise InputError(self.weights, f"not readable as HDF5: {error}") from error
        return weights

    @contextmanager
    def expecting_arrays(self) -> Iterator[None]:
        try:
            yield
        except KeyError as error:
            cause = f"lacks the array {error} that {self.options.name} calls for"
            raise InputError(self.weights, cause) from error

    def digest(self) -> str:
        with self.weights.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()


def is_elmo(name: str) -> bool:
    return name.lower() in _PUBLISHED or name.endswith(".hdf5")


def locate(name: str) -> ElmoFiles:
    """The files of a published model's name, or of the path of some weights."""
    if model := _PUBLISHED.get(name.lower()):
        urls = (_ADDRESS.format(model=model, file=f) for f in ("options.json", "weights.hdf5"))
        return ElmoFiles(*(cached(url, advice=_ADVICE) for url in urls))
    weights = Path(name).expanduser()
    if not weights.is_file():
        raise InputError(weights, "no such file")
    names = (weights.name.removesuffix("weights.hdf5") + "options.json", "options.json")
    for options in map(weights.with_name, names):
        if options.is_file():
            return ElmoFiles(options, weights)
    raise InputError(weights, f"found neither {' nor '.join(names)} beside it")
