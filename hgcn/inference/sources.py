"""Where a chunk's trees and word vectors come from: its text, or what the stages stored."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from tqdm import tqdm

from hgcn.annotation.parser import parse_documents
from hgcn.encoders.encoder import Encoder, encode_story
from hgcn.inference.chunks import Chunk, Passage, Plan
from hgcn.records.annotation import Annotation
from hgcn.records.vectors import LayerOutputs, Vectors

Encoded = list[tuple[Annotation, LayerOutputs]]  # for each passage, with no mentions yet
Source = Callable[[Chunk], Encoded]


@dataclass(frozen=True)
class TextSource:
    parser: Language
    encoder: Encoder

    def __call__(self, chunk: Chunk) -> Encoded:
        distinct = {passage.name: passage.segments for passage in chunk.passages}
        parsed = {a.fingerprint: a for a in parse_documents(self.parser, distinct)}
        story = [parsed[passage.name] for passage in chunk.passages]
        return list(zip(story, encode_story(self.encoder, story), strict=True))


@dataclass(frozen=True)
class StoredSource:
    annotations: list[Annotation]  # of the collection's documents
    vectors: Mapping[str, LayerOutputs]  # by fingerprint

    def __call__(self, chunk: Chunk) -> Encoded:
        encoded = []
        for passage in chunk.passages:
            whole = self.annotations[passage.document]
            rows, outputs = _rows(passage, whole), self.vectors[whole.fingerprint]
            encoded.append((_excerpt(passage, whole), LayerOutputs(*(o[rows] for o in outputs))))
        return encoded


def encode_documents(
    encoder: Encoder, annotations: list[Annotation], plan: Plan
) -> Iterator[tuple[int, LayerOutputs]]:
    """What `StoredSource` needs of each document, read in the chunks that `TextSource` gets.

    Only one story's vectors are held at a time.
    """
    found: dict[int, list[Vectors]] = {}
    repeats = defaultdict(list)  # by the document whose sentence is read
    for document, duplicates in enumerate(plan.duplicates):
        for sentence, (first, number) in duplicates.items():
            repeats[first].append((number, document, sentence))

    def fill(document: int, rows: Any, outputs: Sequence[Vectors]) -> None:
        shape = annotations[document].parsed_words, outputs[0].shape[1]
        if document not in found:
            found[document] = [np.zeros(shape, np.float16) for _ in range(encoder.outputs)]
        for matrix, part in zip(found[document], outputs, strict=False):
            matrix[rows] = part

    def fill_repeats(first: int) -> None:
        for number, document, sentence in repeats.pop(first, []):
            rows = annotations[first].rows(number)
            fill(document, annotations[document].rows(sentence), [m[rows] for m in found[first]])

    for document, annotation in enumerate(annotations):
        if not annotation.mentions:  # it is in no chunk, but the detector reads it
            fill(document, slice(None), encode_story(encoder, [annotation])[0])
            fill_repeats(document)
    chunks = tqdm(plan.chunks, "embed", unit="chunk", leave=False, disable=None)
    for _, story in groupby(chunks, key=lambda chunk: chunk.story):
        waiting, read = set(found), set()
        for chunk in story:
            parsed = [
                _excerpt(passage, annotations[passage.document]) for passage in chunk.passages
            ]
            for passage, outputs in zip(chunk.passages, encode_story(encoder, parsed), strict=True):
                fill(passage.document, _rows(passage, annotations[passage.document]), outputs)
                read.add(passage.document)
        for document in read:
            fill_repeats(document)
        for document in sorted(found.keys() - waiting):
            yield document, LayerOutputs(found[document][0], found.pop(document)[-1])
    for document, outputs_left in found.items():
        yield document, LayerOutputs(outputs_left[0], outputs_left[-1])


def _excerpt(passage: Passage, whole: Annotation) -> Annotation:
    trees = (whole.trees[passage.first_sentence + n] for n in passage.segments.wanted)
    return Annotation.of(passage.name, passage.segments, trees)


def _rows(passage: Passage, whole: Annotation) -> NDArray[np.int64]:
    rows = (whole.rows(passage.first_sentence + n) for n in passage.segments.wanted)
    return np.concatenate([np.arange(own.start, own.stop) for own in rows])
