"""A trained model, and the safetensors file that holds it with its settings."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from hgcn.corpus.document import Kind
from hgcn.encoders.features import Origin
from hgcn.errors import InputError
from hgcn.model.network import HGCN
from hgcn.model.params import ModelParams
from hgcn.weights import read_weights, write_weights


class Settings(BaseModel):
    version: Literal[1] = 1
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
        write_weights(path, self.network.state_dict(), self.settings)

    @classmethod
    def load(cls, path: Path) -> "TrainedModel":
        weights, settings = read_weights(path, Settings)
        network = HGCN(settings.model, word_width=settings.word_width)
        try:
            network.load_state_dict(weights)
        except RuntimeError as error:
            raise InputError(path, f"the weights do not fit the settings: {error}") from error
        return cls(network, settings)
