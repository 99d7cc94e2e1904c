"""The Python API: a loaded model that resolves texts."""

from collections.abc import Iterable, Mapping
from functools import partial
from numbers import Real
from os import PathLike
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from hgcn.annotation.language import other_language
from hgcn.annotation.segmentation import segment
from hgcn.annotation.spacy_model import find_pipeline, load_pipeline
from hgcn.formats.columns import Columns
from hgcn.formats.intake import take_in
from hgcn.formats.spacy_docs import annotate_doc
from hgcn.formats.tables import frame_rows
from hgcn.inference.driver import resolve_collection
from hgcn.inference.model_folder import PACKAGED, ModelFolder, load_models
from hgcn.inference.ray_workers import ray_workers
from hgcn.inference.workers import run_in_order, threads
from hgcn.records.annotation import Segments
from hgcn.records.dates import DateOrder
from hgcn.records.document import Document
from hgcn.records.jsonl import Entry
from hgcn.records.results import Result
from hgcn.runtime.checkpoints import Checkpoints, cache_key
from hgcn.runtime.errors import InputError
from hgcn.runtime.hardware import Device, Hardware, check_device
from hgcn.runtime.notices import counted, listed, notify
from hgcn.runtime.params import Precision
from hgcn.stories.collection import Collection

Text = str | Mapping[str, Any] | Doc | Document


class Resolver:
    def __init__(
        self,
        model: str | PathLike[str] | None = None,
        *,
        precision: Precision = "auto",
        device: Device = "auto",
        ray: str | None = None,
    ) -> None:
        check_device(device)
        self._device = device
        folder = PACKAGED if model is None else Path(model)
        self._model, self._precision, self._ray = ModelFolder.load(folder), precision, ray
        settings = self._model.settings.annotate
        where: list[object]
        if ray:
            self._parser, where = load_pipeline(settings.spacy_model), [ray, precision, device]
        else:
            hardware = Hardware.choose(precision, device)
            find_pipeline(settings.spacy_model)  # the small download fails before the large starts
            self._pipeline, source = load_models(self._model, folder, hardware)
            self._parser, where = source.parser, [hardware, source.encoder.files]
        self._setup = [self._parser.path, *where]  # with the model, all that decides a result

    def resolve(
        self,
        texts: Text | Iterable[Text],
        *,
        fast: bool = False,
        min_confidence: float = 0,
        join_topics: bool = False,
        columns: Mapping[str, str] | None = None,
        date_order: DateOrder | None = None,
        progress: bool = False,
        checkpoints: Checkpoints | None = None,
    ) -> Result:
        """Find and link the events and entities of `texts`.

        Each is a string, a mapping like a line of the JSONL format, or a spaCy `Doc`, which also
        gets the span groups `hgcn_events` and `hgcn_entities`. A pandas, Polars or Arrow table
        gives a document for each row. `columns`, such as `{"text": "Body"}`, names the fields
        that are not found by themselves, and `date_order` settles dates like 03/04/2024.
        `fast` asks for the model's shallower encoder; one that has none runs as it is.
        A mention under `min_confidence` is left in a cluster of its own.
        With `join_topics`, a document with no `topic` may join one that others have.
        With `checkpoints`, a run that was killed goes on from where it stopped.
        """
        if not (isinstance(min_confidence, Real) and 0 <= float(min_confidence) <= 1):
            raise InputError("min_confidence", f"expected 0 to 1, got {min_confidence!r}")
        if (inputs := frame_rows(texts)) is None:
            inputs = [texts] if isinstance(texts, str | Mapping | Doc | Document) else list(texts)
        entries = [
            Entry(f"text {n}", str(n), text.text if isinstance(text, Doc) else text)
            for n, text in enumerate(inputs, 1)
        ]
        taken = take_in([entries], Columns(columns, date_order))
        documents = [document for _, document in taken]
        segments = self._segment(documents)
        collection, model = Collection.of(documents, segments), self._model
        stories = model.find_stories(collection, join_topics=join_topics)
        key = cache_key(model.digest(), *self._setup) if checkpoints else ""
        with (
            ray_workers(self._ray, model, self._precision, self._device)
            if self._ray
            else threads(self._pipeline)
        ) as workers:
            run = partial(run_in_order, workers=workers, checkpoints=checkpoints, run_key=key)
            result = resolve_collection(
                collection, stories, run, progress=progress, min_confidence=min_confidence
            )
        for (entry, _), resolved in zip(taken, result.documents, strict=True):
            if isinstance(text := inputs[int(entry.default_id) - 1], Doc):
                annotate_doc(text, resolved, result)
        return result

    def _segment(self, documents: list[Document]) -> list[Segments]:
        """A document with no sentences passes through, alone in its story."""
        segments, empty, foreign = [], [], []
        for document in documents:
            is_checked = self._parser.lang == "en" and not document.mentions
            if is_checked and (language := other_language(document.text)):
                foreign.append(f"{document.id} ({language})")
                segments.append(segment(Document(text=""), self._parser.tokenizer))
                continue
            segments.append(segment(document, self._parser.tokenizer))
            if not segments[-1].sentences:
                empty.append(document.id)
        for names, reason in ((empty, "with no text"), (foreign, "not in English")):
            if names:
                notify(
                    f"Left {counted(len(names), 'document')} {reason} unresolved: {listed(names)}"
                )
        return segments
