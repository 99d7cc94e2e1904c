"""The resolver: the pipeline's own functions, run over a collection a story at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any

from spacy.tokens import Doc
from tqdm import tqdm

from hgcn.annotation.linker import Linker
from hgcn.annotation.parser import parse_documents
from hgcn.annotation.segments import Segments
from hgcn.annotation.spacy_model import load_pipeline
from hgcn.clustering.collection import Clusterer
from hgcn.corpus.document import Document
from hgcn.corpus.jsonl import Entry
from hgcn.encoders.loading import WordEncoder
from hgcn.hardware import Hardware
from hgcn.model.topic import PART_WORDS
from hgcn.packaging.folder import ModelFolder
from hgcn.parts import even_parts
from hgcn.rescoring.rescorer import Rescorer
from hgcn.resolving.assembly import Assembly
from hgcn.resolving.copies import find_loans, find_originals
from hgcn.resolving.findings import Finding, findings_of
from hgcn.resolving.intake import check_entries
from hgcn.resolving.passages import Passage, passages_of
from hgcn.resolving.spacy_docs import annotate_doc
from hgcn.results import Result
from hgcn.topics.datelines import day_of
from hgcn.topics.kmeans import group_texts

PACKAGED = Path(__file__).parent.parent / "packaged"
Text = str | Mapping[str, Any] | Doc | Document


class Resolver:
    def __init__(self, model: str | PathLike[str] | None = None) -> None:
        folder = PACKAGED if model is None else Path(model)
        self._parts = parts = ModelFolder.load(folder)
        self._hardware = Hardware.choose("auto")
        chosen = parts.model.settings.features.params
        self._pipeline = load_pipeline(parts.settings.annotate.spacy_model)
        self._link = Linker(parts.settings.annotate)
        self._encoder = WordEncoder(chosen, parts.adapter, folder, self._hardware)
        self._rescorer = Rescorer(parts.rescorer, folder, chosen, self._hardware)

    def resolve(
        self, texts: Text | Iterable[Text], *, fast: bool = False, progress: bool = False
    ) -> Result:
        """Find and link the events and entities of `texts`.

        Each is a string, a mapping like a line of the JSONL format, or a spaCy `Doc`, which also
        gets the span groups `hgcn_events` and `hgcn_entities`. `fast` turns rescoring off.
        """
        inputs = [texts] if isinstance(texts, str | Mapping | Doc | Document) else list(texts)
        documents = check_entries(
            Entry(f"text {n}", str(n), _fields(t)) for n, t in enumerate(inputs, 1)
        )
        segments = [self._segment(document) for document in documents]
        originals = find_originals(segments, [document.topic or None for document in documents])
        stories, loans = (
            self._stories(documents, segments, originals),
            find_loans(segments, originals),
        )
        passages = [p for n, s in enumerate(segments) for p in passages_of(n, s, without=loans[n])]

        inference = self._parts.settings.predict
        if fast:
            inference = inference.model_copy(update={"rescoring_budget": 0})
        clusterer = Clusterer(self._parts.model, self._rescorer, inference, self._hardware)
        findings: list[dict[int, list[Finding]]] = [{} for _ in documents]
        total = sum(passage.words for passage in passages)
        with tqdm(
            desc="resolve",
            total=total,
            unit="word",
            unit_scale=True,
            disable=None if progress else True,
        ) as bar:
            for story, part in _story_parts(passages, stories):
                for passage, found in zip(part, self._read(story, part, clusterer), strict=True):
                    findings[passage.document] |= {
                        passage.first_sentence + n: f for n, f in found.items()
                    }
                    bar.update(passage.words)

        assembly = Assembly(clusterer.identities())
        for n, document in enumerate(documents):
            lent = {
                own: findings[other].get(number, []) for own, (other, number) in loans[n].items()
            }
            copy_of = None if originals[n] == n else documents[originals[n]].id
            assembly.add(
                document, segments[n], findings[n] | lent, story=stories[n], copy_of=copy_of
            )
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

    def _stories(
        self, documents: list[Document], segments: list[Segments], originals: list[int]
    ) -> list[str]:
        """A given topic stays. The other documents are grouped, and a copy follows its original."""
        free = [
            n for n, document in enumerate(documents) if originals[n] == n and not document.topic
        ]
        labels = group_texts(
            [" ".join(word for words in segments[n].sentences for word in words) for n in free],
            self._parts.settings.topics,
            self._parts.model.settings.background,
            dates=[day_of(documents[n]) for n in free],
        )
        taken = {document.topic for document in documents}
        unused = (name for number in count(1) if (name := f"story-{number}") not in taken)
        names: dict[int, str] = defaultdict(lambda: next(unused))
        found = {n: names[label] for n, label in zip(free, labels, strict=True)}
        return [document.topic or found[originals[n]] for n, document in enumerate(documents)]

    def _read(
        self, story: str, part: list[Passage], clusterer: Clusterer
    ) -> Iterator[dict[int, list[Finding]]]:
        distinct = {passage.name: passage.segments for passage in part}
        parsed = {a.fingerprint: a for a in parse_documents(self._pipeline, distinct)}
        views = self._encoder.read(list(parsed.values()))
        vectors = {name: view.coreference for name, view in views.items()}
        annotations, chances = [], []
        for passage in part:
            found = [(mark, 1.0) for mark in passage.segments.marks]
            found += self._parts.detector.detect(
                parsed[passage.name], views[passage.name].detection
            )
            annotations.append(self._link(parsed[passage.name], [mark for mark, _ in found]))
            chances.append([chance for _, chance in found])
        return map(findings_of, annotations, clusterer.add(story, annotations, vectors), chances)


def _fields(text: Text) -> Any:
    if isinstance(text, str | Doc):
        return {"text": text if isinstance(text, str) else text.text}
    return dict(text) if isinstance(text, Mapping) else text


def _story_parts(
    passages: list[Passage], stories: list[str]
) -> Iterator[tuple[str, list[Passage]]]:
    """Order follows content, so that neither names nor the order of the inputs can matter."""
    told = defaultdict(list)
    for passage in sorted(passages, key=lambda passage: passage.name):
        told[stories[passage.document]].append(passage)
    for story, members in told.items():
        for part in even_parts(members, [passage.words for passage in members], limit=PART_WORDS):
            yield story, part
