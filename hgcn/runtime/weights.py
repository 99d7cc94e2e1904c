"""Safetensors files that carry their own settings, format version and checksum."""

import json
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor, nn

from hgcn.runtime.errors import InputError
from hgcn.runtime.files import atomic

_KEY = "hgcn"  # the only one, as safetensors writes several in no fixed order


def write_weights(path: Path, weights: dict[str, Tensor], settings: BaseModel) -> None:
    fields = json.loads(settings.model_dump_json())
    header = json.dumps({"checksum": checksum(weights, fields), **fields}, separators=(",", ":"))
    with atomic(path) as scratch:
        scratch.write_bytes(save(weights, {_KEY: header}))


def read_weights[Settings: BaseModel](
    path: Path, schema: type[Settings], migrate: Callable[[Any, Any], None] | None = None
) -> tuple[dict[str, Tensor], Settings]:
    """`migrate` brings the stored settings and weights up to date, in place."""
    try:
        with safe_open(path, "pt") as file:
            fields = dict(json.loads((file.metadata() or {})[_KEY]))
            weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        stated = fields.pop("checksum", None)
        if stated not in (None, checksum(weights, fields)):
            raise InputError(path, "damaged: its content does not match its checksum")
        if migrate:
            migrate(fields, weights)
        return weights, schema.model_validate(fields)
    except KeyError as error:
        raise InputError(path, "not a file that hgcn wrote") from error
    except ValidationError as error:
        raise InputError(path, error) from error
    except (SafetensorError, ValueError, TypeError) as error:
        raise InputError(path, f"not readable as safetensors: {error}") from error


def checksum(weights: dict[str, Tensor], fields: Any = None) -> int:
    total = zlib.crc32(json.dumps(fields).encode())
    for name, weight in sorted(weights.items()):
        total = zlib.crc32(f"{name} {weight.dtype} {list(weight.shape)}".encode(), total)
        if weight.numel():
            total = zlib.crc32(
                weight.detach().cpu().flatten().view(torch.uint8).numpy().data, total
            )
    return total


def halved(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    return {name: weight.detach().half().cpu() for name, weight in weights.items()}


def load_into[Network: nn.Module](
    network: Network, weights: dict[str, Tensor], source: Path
) -> Network:
    try:
        network.load_state_dict(weights)
    except RuntimeError as error:
        raise InputError(source, f"the weights do not fit the settings: {error}") from error
    return network
