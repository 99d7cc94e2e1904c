"""All the long work on one part of a story, from its words to its clusters."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from spacy.language import Language

from hgcn.annotation.linker import Linker
from hgcn.annotation.parser import parse_documents
from hgcn.annotation.spacy_model import load_pipeline
from hgcn.clustering.collection import Summary
from hgcn.clustering.part import Clusterer
from hgcn.encoders.loading import WordEncoder
from hgcn.hardware import Hardware
from hgcn.packaging.folder import ModelFolder
from hgcn.rescoring.rescorer import Rescorer
from hgcn.resolving.findings import Finding, findings_of
from hgcn.resolving.memory import Releaser
from hgcn.resolving.passages import Part

_SENTENCES_AT_ONCE = 64  # spaCy's own batches take hundreds of megabytes


class Reading(NamedTuple):
    findings: list[dict[int, list[Finding]]]  # by passage and sentence
    summary: Summary


@dataclass(frozen=True)
class Reader:
    model: ModelFolder
    pipeline: Language
    link: Linker
    encoder: WordEncoder
    clusterer: Clusterer
    memory: Releaser = field(default_factory=Releaser)

    @classmethod
    def of(cls, model: ModelFolder, source: object, hardware: Hardware) -> "Reader":
        """`source` names the model in errors."""
        chosen, annotators = model.model.settings.features.params, model.settings.annotate
        with ThreadPoolExecutor(1) as background:
            encoder = background.submit(WordEncoder, chosen, model.adapter, source, hardware)
            pipeline = load_pipeline(annotators.spacy_model)
        pipeline.batch_size = _SENTENCES_AT_ONCE
        rescorer = Rescorer(model.rescorer, source, chosen, hardware)
        clusterer = Clusterer(model.model, rescorer, hardware)
        return cls(model, pipeline, Linker(annotators), encoder.result(), clusterer)

    def read(self, part: Part, fast: bool) -> Reading:
        self.memory.now_and_then()
        distinct = {passage.name: passage.segments for passage in part.passages}
        parsed = {a.fingerprint: a for a in parse_documents(self.pipeline, distinct)}
        views = self.encoder.read(list(parsed.values()))
        annotations, chances = [], []
        for passage in part.passages:
            found = [(mark, 1.0) for mark in passage.segments.marks]
            found += self.model.detector.detect(parsed[passage.name], views[passage.name].detection)
            annotations.append(self.link(parsed[passage.name], [mark for mark, _ in found]))
            chances.append([chance for _, chance in found])
        inference = self.model.settings.predict
        if fast:
            inference = inference.model_copy(update={"rescoring_budget": 0})
        vectors = {name: view.coreference for name, view in views.items()}
        links, summary = self.clusterer.cluster(annotations, vectors, inference)
        findings = list(map(findings_of, annotations, links, chances))
        return Reading(findings, replace(summary, centres={}) if part.is_whole else summary)
