"""What an encoder reads in one pass: stretches of a document, or sentences from across a story."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import NamedTuple

from hgcn.records.annotation import Annotation, Tree
from hgcn.runtime.batching import even_parts

Run = list[tuple[int, int]]  # some sentences: each one's document, and its number there
_RUN_SENTENCES, _LONGEST_RUN = 3, 6
_PERSONAL = frozenset("he him his she her i my me".split())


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


def story_windows(story: list[Annotation], *, words: int) -> list[Run]:
    """Sentences from several documents, so that each word sees what the others report."""
    runs = interleaved_runs(story)
    sizes = [sum(len(story[d].sentences[s]) for d, s in run) for run in runs]
    return [list(chain(*window)) for window in even_parts(runs, sizes, limit=words)]


def interleaved_runs(story: list[Annotation]) -> list[Run]:
    """Every document's opening, then every document's next sentences, and so on."""
    runs = ([[(d, s) for s in run] for run in _runs(a)] for d, a in enumerate(story))
    return [run for turn in zip_longest(*runs) for run in turn if run]


def _runs(annotation: Annotation) -> list[list[int]]:
    runs: list[list[int]] = []
    for number, tree in annotation.trees.items():
        if not runs or len(runs[-1]) >= (_LONGEST_RUN if _looks_back(tree) else _RUN_SENTENCES):
            runs.append([])
        runs[-1].append(number)
    return runs


def _looks_back(tree: Tree) -> bool:
    """Whether a pronoun comes before any name, and so stands for someone in an earlier sentence."""
    for word, tag in zip(tree.words, tree.ner_tags, strict=True):
        if tag == "PERSON" or word.lower() in _PERSONAL:
            return tag != "PERSON"
    return False
