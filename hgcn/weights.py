"""Safetensors files that carry their own settings and format version."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor, nn

from hgcn.errors import InputError
from hgcn.files import atomic

Settings = TypeVar("Settings", bound=BaseModel)
Network = TypeVar("Network", bound=nn.Module)
_KEY = "hgcn"


def write_weights(path: Path, weights: dict[str, Tensor], settings: BaseModel) -> None:
    with atomic(path) as scratch:
        save_file(weights, scratch, {_KEY: settings.model_dump_json()})


def halved(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    return {name: weight.detach().half().cpu() for name, weight in weights.items()}


def load_into(network: Network, weights: dict[str, Tensor], source: Path) -> Network:
    try:
        network.load_state_dict(weights)
    except RuntimeError as error:
        raise InputError(source, f"the weights do not fit the settings: {error}") from error
    return network


def read_weights(path: Path, schema: type[Settings]) -> tuple[dict[str, Tensor], Settings]:
    try:
        with safe_open(path, "pt") as file:
            settings = schema.model_validate(json.loads((file.metadata() or {})[_KEY]))
            return {name: file.get_tensor(name) for name in file.keys()}, settings  # noqa: SIM118
    except KeyError as error:
        raise InputError(path, "not a file that hgcn wrote") from error
    except ValidationError as error:
        raise InputError(path, error) from error
    except (SafetensorError, json.JSONDecodeError) as error:
        raise InputError(path, f"not readable as safetensors: {error}") from error
