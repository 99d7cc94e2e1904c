from spacy.lang.en import English

from hgcn.annotation.segmentation import segment
from hgcn.corpora.ecb_xml import read_ecb
from hgcn.inference.driver import Driver
from hgcn.inference.predictions import ChunkResult, Summary
from hgcn.inference.store.placing import Placer
from hgcn.records.document import Document
from hgcn.runtime.params import read_yaml
from hgcn.stories.collection import Collection, find_stories
from hgcn.stories.kmeans import TopicsParams
from hgcn.stories.model import StoryModel
from tests.import_graph import ROOT
from tests.support import SAMPLE

PARAMS = TopicsParams(**read_yaml(ROOT / "params.yaml")["topics"])
HELD_OUT = [document for document in read_ecb(SAMPLE) if document.split != "train"]
TEXTS, TOPICS = [d.text for d in HELD_OUT], [d.topic for d in HELD_OUT]
_TOKENIZER, _MODEL = English().tokenizer, StoryModel.load()


def collect(texts):
    documents = [Document(**({"text": t} if isinstance(t, str) else t)) for t in texts]
    return Collection.of(documents, [segment(document, _TOKENIZER) for document in documents])


def find(texts, method="model", **options):
    params = PARAMS.model_copy(update={"method": method})
    return find_stories(collect(texts), params, _MODEL, **options)


def chunks_of(texts, method):
    """Those that a run would have read."""
    chunks, params = [], PARAMS.model_copy(update={"method": method})

    def run(unread):
        for chunk in unread:
            chunks.append(chunk)
            yield ChunkResult([{} for _ in chunk.passages], Summary({}, {}, {}, {}))

    driver = Driver(
        lambda some: [segment(d, _TOKENIZER) for d in some], Placer(params, _MODEL), run
    )
    driver.resolve([Document(id=str(n), **fields) for n, fields in enumerate(texts)])
    return chunks


def shape(labels):
    """The partition, whatever its names."""
    return [labels.index(label) for label in labels]


def stories(texts, **options):
    return shape(find(texts, **options))


def story(number):
    return [text for text, topic in zip(TEXTS, TOPICS, strict=True) if topic == TOPICS[number]]
