"""Reading a story's documents side by side, so that each word sees what the others report."""

from itertools import chain

import torch
from torch import Tensor

from hgcn.annotation.records import Annotation
from hgcn.encoders.transformer import TransformerEncoder
from hgcn.parts import even_parts

Run = list[tuple[int, int]]  # some sentences of one document: its index, and their numbers
_RUN_SENTENCES = 3  # enough for a pronoun to be read with what it stands for


def encode_story(
    encoder: TransformerEncoder, story: list[Annotation], *, window: int, shuffle: bool = False
) -> list[Tensor]:
    """As `encoder.encode`, but about `window` words from several documents are read together."""
    if not window:
        return encoder.encode(story)
    runs = interleaved_runs(story)
    if shuffle:
        runs = [runs[index] for index in torch.randperm(len(runs))]
    sizes = [sum(len(story[d].sentences[s]) for d, s in run) for run in runs]
    windows = [list(chain(*part)) for part in even_parts(runs, sizes, limit=window)]
    encoded = encoder.encode_together([[story[d].sentences[s] for d, s in w] for w in windows])
    found = {
        place: words
        for places, sentences in zip(windows, encoded, strict=True)
        for place, words in zip(places, sentences, strict=True)
    }
    return [
        torch.cat([encoder.no_words, *(found[d, s] for s in a.trees)]) for d, a in enumerate(story)
    ]


def interleaved_runs(story: list[Annotation]) -> list[Run]:
    """Every document's opening, then every document's next sentences, and so on."""
    parsed = [list(annotation.trees) for annotation in story]
    return [
        [(document, sentence) for sentence in numbers[start : start + _RUN_SENTENCES]]
        for start in range(0, max(map(len, parsed), default=0), _RUN_SENTENCES)
        for document, numbers in enumerate(parsed)
        if start < len(numbers)
    ]
