"""A model that resolves texts."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from importlib.metadata import version
from os import PathLike
from pathlib import Path

from spacy.tokens import Doc

from hgcn.api.arguments import Text, check_confidence, each_text, entries
from hgcn.api.models import LoadedModel
from hgcn.formats.answers.answered import Answers
from hgcn.formats.columns import Columns
from hgcn.formats.intake import take_in
from hgcn.formats.spacy_docs import annotate_doc
from hgcn.inference.model_folder import PACKAGED, ModelFolder
from hgcn.records.dates import DateOrder
from hgcn.runtime.checkpoints import Checkpoints
from hgcn.runtime.hardware import Device, check_device
from hgcn.runtime.params import Precision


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
        folder = ModelFolder.load(PACKAGED if model is None else Path(model))
        name = f"the packaged model of hgcn {version('hgcn')}" if model is None else str(model)
        self._full = LoadedModel(folder, name, precision, device, ray)
        fast = folder.fast()
        self._fast = self._full if fast is folder else replace(self._full, folder=fast)

    def loaded(self, *, fast: bool = False) -> LoadedModel:
        return self._fast if fast else self._full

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
    ) -> Answers:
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
        check_confidence(min_confidence)
        inputs = list(each_text(texts))
        taken = take_in([entries(inputs)], Columns(columns, date_order), spool=list)
        driver = self.loaded(fast=fast).driver(
            join_topics=join_topics, progress=progress, checkpoints=checkpoints
        )
        result = driver.resolve([document for _, document in taken], float(min_confidence))
        for (position, _), resolved in zip(taken, result.documents, strict=True):
            if isinstance(text := inputs[int(position) - 1], Doc):
                annotate_doc(text, resolved, result)
        return Answers(result.documents, result.stories, result.clusters)
