"""A trained model, and the safetensors file that holds it with its settings."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from hgcn.model.network import HGCN
from hgcn.model.params import ModelParams
from hgcn.records.document import Kind
from hgcn.records.migrations import migrate_model
from hgcn.records.vectors import EncoderSignature
from hgcn.runtime.weights import halved, load_into, read_weights, write_weights
from hgcn.stories.tfidf import DocumentFrequencies


class ModelSettings(BaseModel):
    version: Literal[2] = 2
    model: ModelParams
    word_width: int
    pair_features: list[str]  # the scorer's inputs, in order
    features: EncoderSignature
    precision: str
    frequencies: DocumentFrequencies
    epoch: int
    thresholds: dict[Kind, float]
    calibration: dict[Kind, list[float]]  # of `confidence`


@dataclass(frozen=True)
class TrainedModel:
    network: HGCN
    settings: ModelSettings

    def save(self, path: Path) -> None:
        write_weights(path, halved(self.network.state_dict()), self.settings)

    @classmethod
    def load(cls, path: Path) -> TrainedModel:
        weights, settings = read_weights(path, ModelSettings, migrate_model)
        network = HGCN(
            settings.model, word_width=settings.word_width, features=settings.pair_features
        )
        return cls(load_into(network, weights, path), settings)
