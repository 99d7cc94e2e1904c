"""The Python API: a loaded model that resolves texts."""

from collections.abc import Iterable, Mapping
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from hgcn.annotation.segmentation import segment
from hgcn.annotation.spacy_model import load_pipeline
from hgcn.formats.intake import check_entries
from hgcn.formats.spacy_docs import annotate_doc
from hgcn.inference.driver import resolve_collection
from hgcn.inference.model_folder import PACKAGED, ModelFolder, load_models
from hgcn.inference.ray_workers import ray_workers
from hgcn.inference.workers import run_in_order, threads
from hgcn.records.document import Document
from hgcn.records.jsonl import Entry
from hgcn.records.results import Result
from hgcn.runtime.checkpoints import Checkpoints, cache_key
from hgcn.runtime.hardware import Hardware
from hgcn.runtime.params import Precision
from hgcn.stories.collection import Collection

Text = str | Mapping[str, Any] | Doc | Document


class Resolver:
    def __init__(
        self,
        model: str | PathLike[str] | None = None,
        *,
        precision: Precision = "auto",
        ray: str | None = None,
    ) -> None:
        folder = PACKAGED if model is None else Path(model)
        self._model, self._precision, self._ray = ModelFolder.load(folder), precision, ray
        settings = self._model.settings.annotate
        where: list[object]
        if ray:
            self._parser, where = load_pipeline(settings.spacy_model), [ray, precision]
        else:
            hardware = Hardware.choose(precision)
            self._pipeline, source = load_models(self._model, folder, hardware)
            self._parser, where = source.parser, [hardware, source.encoder.files]
        self._setup = [self._parser.path, *where]  # with the model, all that decides a result

    def resolve(
        self,
        texts: Text | Iterable[Text],
        *,
        fast: bool = False,
        progress: bool = False,
        checkpoints: Checkpoints | None = None,
    ) -> Result:
        """Find and link the events and entities of `texts`.

        Each is a string, a mapping like a line of the JSONL format, or a spaCy `Doc`, which also
        gets the span groups `hgcn_events` and `hgcn_entities`. `fast` asks for the model's
        shallower encoder; one that has none runs as it is.
        With `checkpoints`, a run that was killed goes on from where it stopped.
        """
        inputs = [texts] if isinstance(texts, str | Mapping | Doc | Document) else list(texts)
        documents = check_entries(
            Entry(f"text {n}", str(n), _fields(t)) for n, t in enumerate(inputs, 1)
        )
        segments = [segment(document, self._parser.tokenizer) for document in documents]
        collection, model = Collection.of(documents, segments), self._model
        stories = model.find_stories(collection)
        key = cache_key(model.digest(), *self._setup) if checkpoints else ""
        with (
            ray_workers(self._ray, model, self._precision) if self._ray else threads(self._pipeline)
        ) as workers:
            run = partial(run_in_order, workers=workers, checkpoints=checkpoints, run_key=key)
            result = resolve_collection(collection, stories, run, progress=progress)
        for text, resolved in zip(inputs, result.documents, strict=True):
            if isinstance(text, Doc):
                annotate_doc(text, resolved, result)
        return result


def _fields(text: Text) -> Any:
    if isinstance(text, str | Doc):
        return {"text": text if isinstance(text, str) else text.text}
    return dict(text) if isinstance(text, Mapping) else text
