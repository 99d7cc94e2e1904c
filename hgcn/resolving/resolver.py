"""The resolver: the pipeline's own functions, run over a collection a story at a time."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from spacy.tokens import Doc
from tqdm import tqdm

from hgcn.annotation.segments import Segments
from hgcn.annotation.spacy_model import load_pipeline
from hgcn.checkpoints import Checkpoints, key_of
from hgcn.clustering.collection import Collection
from hgcn.corpus.document import Document
from hgcn.corpus.jsonl import Entry
from hgcn.hardware import Hardware, Precision
from hgcn.packaging.folder import ModelFolder
from hgcn.resolving.assembly import Assembly
from hgcn.resolving.copies import find_loans, find_originals
from hgcn.resolving.findings import Finding
from hgcn.resolving.intake import check_entries
from hgcn.resolving.passages import Part, parts_of, passages_of
from hgcn.resolving.ray_workers import ray_workers
from hgcn.resolving.reading import Reader, Reading
from hgcn.resolving.spacy_docs import annotate_doc
from hgcn.resolving.stories import find_stories
from hgcn.resolving.workers import read_in_order, threads
from hgcn.results import Result

PACKAGED = Path(__file__).parent.parent / "packaged"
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
            self._pipeline, where = load_pipeline(settings.spacy_model), [ray, precision]
        else:
            self._reader = Reader.of(self._model, folder, hardware := Hardware.choose(precision))
            self._pipeline, where = self._reader.pipeline, [hardware, self._reader.encoder.files]
        self._causes = key_of(self._model.digest(), self._pipeline.path, *where)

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
        gets the span groups `hgcn_events` and `hgcn_entities`. `fast` turns rescoring off.
        With `checkpoints`, a run that was killed goes on from where it stopped.
        """
        inputs = [texts] if isinstance(texts, str | Mapping | Doc | Document) else list(texts)
        documents = check_entries(
            Entry(f"text {n}", str(n), _fields(t)) for n, t in enumerate(inputs, 1)
        )
        segments = [self._segment(document) for document in documents]
        originals = find_originals(segments, [document.topic or None for document in documents])
        stories = find_stories(documents, segments, originals, self._model)
        loans = find_loans(segments, originals)
        passages = [p for n, s in enumerate(segments) for p in passages_of(n, s, without=loans[n])]
        parts = parts_of(passages, stories)

        with (
            ray_workers(self._ray, self._model, self._precision, fast=fast)
            if self._ray
            else threads(self._reader, fast=fast)
        ) as workers:
            readings = read_in_order(parts, workers, checkpoints, key_of(self._causes, fast))
            findings, identities = _join(parts, readings, progress=progress)

        assembly = Assembly(identities)
        for n, document in enumerate(documents):
            lent = {
                own: findings[other].get(number, []) for own, (other, number) in loans[n].items()
            }
            copy_of = None if originals[n] == n else documents[originals[n]].id
            assembly.add(
                document, segments[n], findings[n] | lent, story=stories[n], copy_of=copy_of
            )
        del findings  # as large as the result
        result = assembly.result()
        for text, resolved in zip(inputs, result.documents, strict=True):
            if isinstance(text, Doc):
                annotate_doc(text, resolved, result)
        return result

    def _segment(self, document: Document) -> Segments:
        segments = Segments.of(document, self._pipeline.tokenizer)
        return (
            replace(segments, complete=[]) if "mentions" in document.model_fields_set else segments
        )


def _join(
    parts: list[Part], readings: Iterable[Reading], *, progress: bool
) -> tuple[dict[int, dict[int, list[Finding]]], dict[int, int]]:
    """The findings by document and sentence, and the clusters that are another story's."""
    collection = Collection()
    findings: dict[int, dict[int, list[Finding]]] = defaultdict(dict)
    total, hidden = sum(part.words for part in parts), None if progress else True
    with tqdm(desc="resolve", total=total, unit="word", unit_scale=True, disable=hidden) as bar:
        for part, reading in zip(parts, readings, strict=True):
            clusters = collection.add(part.story, reading.summary)
            for passage, sentences in zip(part.passages, reading.findings, strict=True):
                for number, found in sentences.items():
                    renumbered = [f._replace(cluster=clusters[f.cluster]) for f in found]
                    findings[passage.document][passage.first_sentence + number] = renumbered
            bar.update(part.words)
    return findings, collection.identities()


def _fields(text: Text) -> Any:
    if isinstance(text, str | Doc):
        return {"text": text if isinstance(text, str) else text.text}
    return dict(text) if isinstance(text, Mapping) else text
