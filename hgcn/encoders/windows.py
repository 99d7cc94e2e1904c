"""What an encoder reads in one pass: stretches of a document, or sentences from across a story."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import torch

from hgcn.records.annotation import Annotation
from hgcn.runtime.batching import even_parts

Run = list[tuple[int, int]]  # some sentences: each one's document, and its number there
_RUN_SENTENCES = 3  # enough for a pronoun to be read with what it stands for


class Window(NamedTuple):
    """The encoder reads the pieces in `read`, and its output is used for those in `keep`."""

    read: range
    keep: range


def plan_windows(sentence_lengths: list[int], *, size: int, limit: int) -> Iterator[Window]:
    """Pack whole sentences into windows of up to `size` pieces; every piece is kept once.

    A longer sentence has a window to itself, or several that overlap if it passes `limit`.
    """
    start = end = 0
    for length in sentence_lengths:
        if end - start + length > min(size, limit):
            yield from _cover(range(start, end), limit)
            start = end
        end += length
    yield from _cover(range(start, end), limit)


def _cover(pieces: range, limit: int) -> Iterator[Window]:
    margin = limit // 4 if len(pieces) > limit else 0
    step = limit - 2 * margin
    for offset in range(0, len(pieces), step):
        read = pieces[max(0, offset - margin) : offset + step + margin]
        yield Window(read, pieces[offset : offset + step])


def story_windows(story: list[Annotation], *, words: int, shuffle: bool) -> list[Run]:
    """Sentences from several documents, so that each word sees what the others report."""
    runs = interleaved_runs(story)
    if shuffle:
        runs = [runs[index] for index in torch.randperm(len(runs))]
    sizes = [sum(len(story[d].sentences[s]) for d, s in run) for run in runs]
    return [list(chain(*window)) for window in even_parts(runs, sizes, limit=words)]


def interleaved_runs(story: list[Annotation]) -> list[Run]:
    """Every document's opening, then every document's next sentences, and so on."""
    parsed = [list(annotation.trees) for annotation in story]
    return [
        [(document, sentence) for sentence in numbers[start : start + _RUN_SENTENCES]]
        for start in range(0, max(map(len, parsed), default=0), _RUN_SENTENCES)
        for document, numbers in enumerate(parsed)
        if start < len(numbers)
    ]
