"""Tuning the encoder on some documents of one training story a step."""

from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn

from hgcn.adaptation.objective import gold_pairs
from hgcn.adaptation.params import AdaptParams
from hgcn.adaptation.stories import Story, gold_of
from hgcn.adaptation.student import start_dropout, student
from hgcn.adaptation.tuner import tune
from hgcn.annotation.records import Annotation
from hgcn.checkpoints import Checkpoints, key_of
from hgcn.corpus.document import KINDS
from hgcn.encoders.adapter import Adapter
from hgcn.encoders.mention_vectors import Standardiser
from hgcn.encoders.stories import encode_story
from hgcn.hardware import Hardware
from hgcn.parts import even_parts
from hgcn.resumption import Resumption

_SAMPLE_STORIES = 50
_BLANK = "_"
Item = TypeVar("Item")


def train_adapter(
    stories: list[Story], params: AdaptParams, checkpoints: Checkpoints, inputs: list[Path]
) -> Adapter:
    """`inputs` are the files that `stories` came from."""
    hardware, tuning = Hardware.choose(params.precision), params.adapt
    window = params.embed.story_window
    encoder = student(params.embed, hardware, rank=tuning.rank, seed=params.seed)
    with torch.no_grad():
        sample = [story[0][0] for story in stories[:_SAMPLE_STORIES]]
        standardiser = Standardiser.of(torch.cat(encode_story(encoder, sample, window=window)))

    def loss_of(story: Story, losses: nn.ModuleDict) -> Tensor:
        annotations = [annotation for annotation, _ in story]
        read = [_blanked(annotation, tuning.blanking) for annotation in annotations]
        words = encode_story(encoder, read, window=window, shuffle=True)
        total = torch.zeros(())
        for kind in KINDS:
            vectors = standardiser.mentions(annotations, words, kind)
            total = total + losses[kind](vectors @ vectors.T, *gold_pairs(gold_of(story, kind)))
        return total

    start_dropout(encoder.model, tuning.dropout)
    epochs = [_steps(stories, tuning.step_words) for _ in range(tuning.epochs)]
    key = key_of(params, hardware, encoder.backbone.folder, *inputs)
    tune(encoder.model, epochs, loss_of, tuning.learning_rate, Resumption(checkpoints, key))
    return Adapter.of(
        encoder.model, revision=encoder.revision, rank=tuning.rank, precision=hardware.precision
    )


def _steps(stories: list[Story], words: int) -> list[Story]:
    """One epoch. Which documents meet in a step changes from each to the next."""
    steps = []
    for story in map(_shuffled, stories):
        steps += even_parts(
            story, [annotation.parsed_words for annotation, _ in story], limit=words
        )
    return _shuffled(steps)


def _shuffled(items: list[Item]) -> list[Item]:
    return [items[index] for index in torch.randperm(len(items))]


def _blanked(annotation: Annotation, rate: float) -> Annotation:
    """With some words hidden, so that no one word can give a training chain away."""
    sentences = list(annotation.sentences)
    for number in annotation.trees:
        draws = zip(sentences[number], torch.rand(len(sentences[number])).tolist(), strict=True)
        sentences[number] = [_BLANK if draw < rate else word for word, draw in draws]
    return annotation.model_copy(update={"sentences": sentences})
