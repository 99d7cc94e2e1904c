"""A model as a run uses it. Its parser and encoder are loaded when there is text to read."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from spacy.language import Language

from hgcn.annotation.spacy_model import find_pipeline, load_pipeline
from hgcn.inference.chunks import Chunk
from hgcn.inference.driver import Driver
from hgcn.inference.local_workers import local_workers, segment_documents
from hgcn.inference.model_folder import ModelFolder, load_models
from hgcn.inference.pipeline import Pipeline
from hgcn.inference.predictions import ChunkResult
from hgcn.inference.ray_workers import ray_workers
from hgcn.inference.store.placing import Placer
from hgcn.inference.workers import run_in_order
from hgcn.records.annotation import Segments
from hgcn.records.document import Document
from hgcn.runtime.checkpoints import Checkpoints, cache_key
from hgcn.runtime.hardware import Device, Hardware
from hgcn.runtime.notices import counted, listed, notify
from hgcn.runtime.params import Precision


class _Parts(NamedTuple):
    parser: Language
    pipeline: Pipeline | None  # Ray's workers load their own
    setup: list[object]  # with the model, all that decides a result


@dataclass(frozen=True)
class LoadedModel:
    folder: ModelFolder
    name: str
    precision: Precision
    device: Device
    ray: str | None

    @cached_property
    def signature(self) -> str:
        """Of its weights and settings, and not of the machine that runs it."""
        return hashlib.sha256(repr(self.folder.digest()).encode()).hexdigest()[:16]

    @cached_property
    def parts(self) -> _Parts:
        spacy_model = self.folder.settings.annotate.spacy_model
        if self.ray:
            parser = load_pipeline(spacy_model)
            return _Parts(parser, None, [parser.path, self.ray, self.precision, self.device])
        hardware = Hardware.choose(self.precision, self.device)
        find_pipeline(spacy_model)  # the small download fails before the large starts
        pipeline, source = load_models(self.folder, self.name, hardware)
        return _Parts(source.parser, pipeline, [source.parser.path, hardware, source.encoder.files])

    def driver(
        self, *, join_topics: bool, progress: bool, checkpoints: Checkpoints | None
    ) -> Driver:
        placer = Placer(self.folder.settings.topics, self.folder.stories, join_topics)
        run = partial(self._run, checkpoints=checkpoints)
        conflicts = self.folder.model.settings.model.conflicts
        return Driver(self._segment, placer, run, progress, conflicts)

    def _run(
        self, chunks: Iterator[Chunk], checkpoints: Checkpoints | None
    ) -> Iterator[ChunkResult]:
        _, pipeline, setup = self.parts
        key = cache_key(self.signature, *setup) if checkpoints else ""
        with (
            local_workers(pipeline, self.folder)
            if pipeline
            else ray_workers(self.ray or "", self.folder, self.precision, self.device)
        ) as workers:
            yield from run_in_order(chunks, workers, checkpoints, key)

    def _segment(self, documents: list[Document]) -> list[Segments]:
        """A document with no sentences passes through, alone in its story."""
        segments, empty, foreign = [], [], []
        found = segment_documents(documents, self.parts.parser)
        for document, (own, language) in zip(documents, found, strict=True):
            segments.append(own)
            if language:
                foreign.append(f"{document.id} ({language})")
            elif not own.sentences:
                empty.append(document.id)
        for names, reason in ((empty, "with no text"), (foreign, "not in English")):
            if names:
                notify(
                    f"Left {counted(len(names), 'document')} {reason} unresolved: {listed(names)}"
                )
        return segments
