"""A trained model, and the safetensors file that holds it with its settings."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from hgcn.corpus.document import Kind
from hgcn.encoders.features import Origin
from hgcn.model.network import HGCN
from hgcn.model.params import ModelParams
from hgcn.topics.background import Background
from hgcn.weights import halved, load_into, read_weights, write_weights


class Settings(BaseModel):
    version: Literal[1] = 1
    model: ModelParams
    word_width: int
    features: Origin
    precision: str
    background: Background
    epoch: int
    thresholds: dict[Kind, float]


@dataclass(frozen=True)
class TrainedModel:
    network: HGCN
    settings: Settings

    def save(self, path: Path) -> None:
        write_weights(path, halved(self.network.state_dict()), self.settings)

    @classmethod
    def load(cls, path: Path) -> "TrainedModel":
        weights, settings = read_weights(path, Settings)
        network = HGCN(settings.model, word_width=settings.word_width)
        return cls(load_into(network, weights, path), settings)
