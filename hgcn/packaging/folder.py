"""Reading and writing a model folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from hgcn.annotation.params import Annotators
from hgcn.clustering.params import Inference
from hgcn.detection.detector import Detector
from hgcn.encoders.adapter import Adapter
from hgcn.errors import InputError
from hgcn.files import read_text, write_json
from hgcn.model.trained import TrainedModel
from hgcn.params import Params
from hgcn.topics.params import Grouping
from hgcn.weights import checksum

_SETTINGS = "settings.json"
_PARTS = ("adapter", "rescorer", "detector", "model")


class FolderSettings(Params):
    version: Literal[1] = 1
    annotate: Annotators
    topics: Grouping
    predict: Inference


@dataclass(frozen=True)
class ModelFolder:
    settings: FolderSettings
    adapter: Adapter
    rescorer: Adapter
    detector: Detector
    model: TrainedModel

    @classmethod
    def of(
        cls, settings: FolderSettings, *, adapter: Path, rescorer: Path, detector: Path, model: Path
    ) -> "ModelFolder":
        parts = Adapter.load(adapter), Adapter.load(rescorer), Detector.load(detector)
        folder = cls(settings, *parts, TrainedModel.load(model))
        origin = folder.model.settings.features
        folder.detector.settings.features.check(origin, "model", detector)
        if folder.adapter.digest() != origin.adapter:
            raise InputError(adapter, f"not the adapter that {model} was trained with")
        return folder

    @classmethod
    def load(cls, folder: Path) -> "ModelFolder":
        if not (folder / _SETTINGS).is_file():
            raise InputError(
                folder, f"not a model folder from `hgcn export`: it has no {_SETTINGS}"
            )
        try:
            settings = FolderSettings.model_validate_json(read_text(folder / _SETTINGS))
        except ValidationError as error:
            raise InputError(folder / _SETTINGS, error) from error
        return cls.of(settings, **{part: folder / f"{part}.safetensors" for part in _PARTS})

    def digest(self) -> list[int]:
        adapters = [(a.weights, a.settings) for a in (self.adapter, self.rescorer)]
        networks = [(n.network.state_dict(), n.settings) for n in (self.detector, self.model)]
        parts = [*adapters, *networks, ({}, self.settings)]
        return [checksum(weights, settings.model_dump_json()) for weights, settings in parts]

    def save(self, folder: Path) -> None:
        self.adapter.save(folder / "adapter.safetensors")
        self.rescorer.save(folder / "rescorer.safetensors")
        self.detector.save(folder / "detector.safetensors")
        self.model.save(folder / "model.safetensors")
        write_json(folder / _SETTINGS, self.settings.model_dump())
