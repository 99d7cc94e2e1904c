"""Results from given clusters, through all the steps that follow the model."""

from hgcn.annotation.segmentation import segment
from hgcn.inference.driver import Driver
from hgcn.inference.predictions import ChunkResult, Link, Summary, predicted_mentions
from hgcn.inference.store.placing import Placer
from hgcn.stories.model import StoryModel
from tests.stories.support import PARAMS
from tests.support import annotate


def assembled(document, pipeline, clusters=None, confidences=None, min_confidence=0):
    """Of one document with given mentions, each of which is alone unless `clusters` are given."""
    [annotation] = annotate([document], pipeline)
    count = len(annotation.mentions)
    links = list(map(Link, clusters or range(count), confidences or [1] * count, strict=True))
    summary = Summary({"entity": [1] * count}, {}, {}, {})
    result = ChunkResult([predicted_mentions(annotation, links)], summary)
    driver = Driver(
        lambda documents: [segment(d, pipeline.tokenizer) for d in documents],
        Placer(PARAMS, StoryModel.load()),
        lambda chunks: (result for _ in chunks),
    )
    return driver.resolve([document.model_copy(update={"id": "1"})], min_confidence)
