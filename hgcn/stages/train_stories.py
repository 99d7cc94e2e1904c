"""The `train-stories` stage."""

from pathlib import Path

import click

from hgcn.corpora.splits import gold_topics, marks_incidents, read_annotations, read_splits
from hgcn.runtime.params import Params, Seed, read_params
from hgcn.stages.common import command
from hgcn.stories.collection import Collection
from hgcn.stories.model import StoryModel
from hgcn.training.stories import train_story_model


class _Params(Params):
    seed: Seed


@command("params", "corpus", "annotations", "stories")
def train_stories(params: Path, corpus: Path, annotations: Path, stories: Path) -> None:
    seed = read_params(params, _Params).seed
    documents = list(filter(marks_incidents, read_splits(corpus, ["train"])["train"]))
    gold_topics(documents, corpus)
    segments = [annotation.segments for annotation in read_annotations(annotations, documents)]
    if (model := train_story_model(Collection.of(documents, segments), seed)) is None:
        click.echo("Too few training stories, so the packaged story model is used.", err=True)
    (model or StoryModel.load()).save(stories)
