"""Reading and writing a model folder."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from hgcn.annotation.annotator import AnnotateParams, MentionAnnotator
from hgcn.annotation.detector import Detector
from hgcn.annotation.spacy_model import load_pipeline
from hgcn.encoders.features import check_signature
from hgcn.encoders.loading import load_encoder
from hgcn.encoders.lora import Adapter
from hgcn.inference.pipeline import Pipeline, PredictParams
from hgcn.inference.sources import TextSource
from hgcn.model.trained import TrainedModel
from hgcn.records.migrations import migrate_folder_settings
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import read_text, write_json
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.params import Params
from hgcn.runtime.weights import checksum
from hgcn.stories.kmeans import TopicsParams
from hgcn.stories.model import PACKAGED_STORIES, StoryModel

PACKAGED = Path(__file__).parents[1] / "packaged"
_SENTENCES_AT_ONCE = 64  # spaCy's own batches take hundreds of megabytes
_SETTINGS = "settings.json"
_PARTS = ("adapter", "detector", "model", "fast", "stories")


class FolderSettings(Params):
    version: Literal[2] = 2
    annotate: AnnotateParams
    topics: TopicsParams
    predict: PredictParams


@dataclass(frozen=True)
class ModelFolder:
    settings: FolderSettings
    adapter: Adapter
    detector: Detector
    model: TrainedModel
    stories: StoryModel
    fast_model: TrainedModel | None = None  # it reads the adapter's early exit

    @classmethod
    def of(
        cls,
        settings: FolderSettings,
        *,
        adapter: Path,
        detector: Path,
        model: Path,
        fast: Path,
        stories: Path,
    ) -> ModelFolder:
        tuned = Adapter.load(adapter)
        folder = cls(
            settings,
            tuned,
            Detector.load(detector),
            TrainedModel.load(model),
            StoryModel.load(stories),
            TrainedModel.load(fast) if tuned.settings.exit_layer else None,
        )
        signature = folder.model.settings.features
        check_signature(folder.detector.settings.features, signature, "model", detector)
        if folder.fast_model:
            check_signature(folder.fast_model.settings.features, signature, "model", fast)
        if folder.adapter.digest() != signature.adapter:
            raise InputError(adapter, f"not the adapter that {model} was trained with")
        return folder

    @classmethod
    def load(cls, folder: Path) -> ModelFolder:
        if not (folder / _SETTINGS).is_file():
            raise InputError(
                folder, f"not a model folder from `hgcn export`: it has no {_SETTINGS}"
            )
        try:
            fields = dict(json.loads(read_text(folder / _SETTINGS)))
            has_stories = fields.get("version") != 1
            migrate_folder_settings(fields)
            settings = FolderSettings.model_validate(fields)
        except (ValueError, TypeError, AttributeError) as error:
            raise InputError(folder / _SETTINGS, error) from error
        parts = {part: folder / f"{part}.safetensors" for part in _PARTS}
        return cls.of(settings, **parts if has_stories else parts | {"stories": PACKAGED_STORIES})

    def fast(self) -> ModelFolder:
        """The same model with its shallower encoder, if it has one."""
        return replace(self, model=self.fast_model, fast_model=None) if self.fast_model else self

    def digest(self) -> list[int]:
        networks = [(n.network.state_dict(), n.settings) for n in (self.detector, self.model)]
        parts = [(self.adapter.weights, self.adapter.settings), *networks, ({}, self.settings)]
        stored = [*parts, self.stories.stored()]
        return [checksum(weights, settings.model_dump_json()) for weights, settings in stored]

    def save(self, folder: Path) -> None:
        self.adapter.save(folder / "adapter.safetensors")
        self.detector.save(folder / "detector.safetensors")
        self.model.save(folder / "model.safetensors")
        if self.fast_model:
            self.fast_model.save(folder / "fast.safetensors")
        self.stories.save(folder / "stories.safetensors")
        write_json(folder / _SETTINGS, self.settings.model_dump())


def load_models(
    folder: ModelFolder, name: object, hardware: Hardware
) -> tuple[Pipeline, TextSource]:
    """A pipeline that runs on text, and its parser and encoder. `name` is for errors."""
    signature, settings = folder.model.settings.features, folder.settings
    with ThreadPoolExecutor(1) as background:
        encoder = background.submit(
            load_encoder, signature.params, folder.adapter, name, hardware, fast=signature.fast
        )
        parser = load_pipeline(settings.annotate.spacy_model)
    parser.batch_size = _SENTENCES_AT_ONCE
    source, annotator = TextSource(parser, encoder.result()), MentionAnnotator(settings.annotate)
    return Pipeline(
        source, folder.detector, annotator, folder.model, settings.predict, hardware
    ), source
