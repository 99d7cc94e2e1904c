"""The `train-rescorer` stage. It sees the training split only."""

from pathlib import Path

from hgcn.adaptation.stories import read_stories
from hgcn.checkpoints import Checkpoints
from hgcn.encoders.adapter import Adapter, AdapterSettings
from hgcn.encoders.features import read_features
from hgcn.params import read_params
from hgcn.rescoring.params import RescorerParams


def run(
    *, params: Path, corpus: Path, annotations: Path, adapter: Path, features: Path, rescorer: Path
) -> None:
    chosen, trained = read_params(params, RescorerParams), None
    with Checkpoints() as checkpoints:
        # It starts from the tuned encoder, so a frozen one has none.
        if chosen.rescorer.pairs and (start := Adapter.load(adapter)).weights:
            stories = read_stories(corpus, annotations)
            vectors = read_features(features, (a for story in stories for a, _ in story))
            from hgcn.rescoring.training import train_rescorer  # slow, as it loads transformers

            inputs = [corpus, annotations, adapter, features]
            trained = train_rescorer(stories, vectors, start, chosen, checkpoints, inputs)
        (trained or Adapter({}, AdapterSettings())).save(rescorer)
