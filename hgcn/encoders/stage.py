"""The `embed` stage: run the chosen encoder over a corpus, into a features file."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from tqdm import tqdm

from hgcn.annotation.records import Annotation, read_annotations
from hgcn.corpus.document import HELD_OUT
from hgcn.corpus.jsonl import read_splits
from hgcn.corpus.labels import gold_topics
from hgcn.encoders.adapter import Adapter
from hgcn.encoders.features import Origin, Views, write_features
from hgcn.encoders.loading import WordEncoder
from hgcn.encoders.params import EmbedParams
from hgcn.hardware import Hardware
from hgcn.params import read_params
from hgcn.topics.assignments import read_topics


def run(
    *, params: Path, corpus: Path, annotations: Path, topics: Path, adapter: Path, features: Path
) -> None:
    chosen = read_params(params, EmbedParams)
    stories = _read_stories(corpus, annotations, topics)
    hardware = Hardware.choose(chosen.precision)
    tuned = Adapter.load(adapter)
    encoder = WordEncoder(chosen.embed, tuned, adapter, hardware)
    origin = Origin(
        **chosen.embed.model_dump(exclude={"revision"}),
        revision=encoder.revision,
        adapter=tuned.digest(),
        precision=hardware.precision,
    )
    write_features(features, origin, _encode(encoder, stories))


def _read_stories(corpus: Path, annotations: Path, topics: Path) -> list[list[Annotation]]:
    """The gold stories of the training split, and then the predicted ones of the others."""
    train, *others = read_splits(corpus, ("train", *HELD_OUT)).values()
    held_out = list(chain(*others))
    names = [("gold", name) for name in gold_topics(train, corpus)]
    names += [("predicted", name) for name in read_topics(topics, held_out)]
    stories = defaultdict(list)
    for name, annotation in zip(
        names, read_annotations(annotations, train + held_out), strict=True
    ):
        stories[name].append(annotation)
    return list(stories.values())


def _encode(encoder: WordEncoder, stories: list[list[Annotation]]) -> Iterator[tuple[str, Views]]:
    done = set()
    for story in tqdm(stories, "embed", unit="story", disable=None):
        for name, vectors in encoder.read(story).items():
            if name not in done:  # a document may be in the corpus twice
                done.add(name)
                yield name, vectors
