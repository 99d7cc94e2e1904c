"""A trained model, and the safetensors file that holds it with its settings."""

import json
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file

from hgcn.corpus.document import Kind
from hgcn.encoders.features import Origin
from hgcn.errors import InputError
from hgcn.files import atomic
from hgcn.model.network import HGCN
from hgcn.model.params import ModelParams

VERSION = 1


class Settings(BaseModel):
    version: int = VERSION
    model: ModelParams
    word_width: int
    features: Origin
    precision: str
    epoch: int
    thresholds: dict[Kind, float]


@dataclass(frozen=True)
class TrainedModel:
    network: HGCN
    settings: Settings

    def save(self, path: Path) -> None:
        with atomic(path) as scratch:
            save_file(self.network.state_dict(), scratch, {"hgcn": self.settings.model_dump_json()})

    @classmethod
    def load(cls, path: Path) -> "TrainedModel":
        try:
            with safe_open(path, "pt") as file:
                stored = json.loads((file.metadata() or {}).get("hgcn", "{}"))
            if (version := stored.get("version")) != VERSION:
                raise InputError(
                    path, f"expected an hgcn model of version {VERSION}, got {version}"
                )
            settings = Settings.model_validate(stored)
            network = HGCN(settings.model, word_width=settings.word_width)
            network.load_state_dict(load_file(path))
        except (SafetensorError, ValidationError, json.JSONDecodeError, RuntimeError) as error:
            raise InputError(path, f"not a readable model: {error}") from error
        return cls(network, settings)
