"""Tuning the encoder on one training story a step."""

from pathlib import Path

import torch
from torch import Tensor, nn

from hgcn.adaptation.objective import gold_pairs
from hgcn.adaptation.params import AdaptParams
from hgcn.adaptation.stories import Story, gold_of
from hgcn.adaptation.student import student
from hgcn.adaptation.tuner import tune
from hgcn.checkpoints import Checkpoints, key_of
from hgcn.corpus.document import KINDS
from hgcn.encoders.adapter import Adapter
from hgcn.encoders.mention_vectors import Standardiser
from hgcn.encoders.stories import encode_story
from hgcn.hardware import Hardware
from hgcn.resumption import Resumption

_SAMPLE_STORIES = 50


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
        words = encode_story(encoder, annotations, window=window, shuffle=True)
        total = torch.zeros(())
        for kind in KINDS:
            vectors = standardiser.mentions(annotations, words, kind)
            total = total + losses[kind](vectors @ vectors.T, *gold_pairs(gold_of(story, kind)))
        return total

    epochs = [[stories[n] for n in torch.randperm(len(stories))] for _ in range(tuning.epochs)]
    key = key_of(params, hardware, encoder.backbone.folder, *inputs)
    tune(encoder.model, epochs, loss_of, tuning.learning_rate, Resumption(checkpoints, key))
    return Adapter.of(
        encoder.model, revision=encoder.revision, rank=tuning.rank, precision=hardware.precision
    )
