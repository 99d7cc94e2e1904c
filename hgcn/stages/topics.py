"""The `topics` stage: group each held-out split, and say how near the gold grouping that is."""

from pathlib import Path

from sklearn.metrics import adjusted_rand_score

from hgcn.corpora.splits import read_annotations, read_splits
from hgcn.records.document import HELD_OUT
from hgcn.runtime.files import write_json
from hgcn.runtime.params import Params, read_params
from hgcn.stages.checks import check_topic_count
from hgcn.stages.common import command
from hgcn.stages.topics_file import write_topics
from hgcn.stories.collection import find_stories, held_out_collection
from hgcn.stories.kmeans import TopicsParams
from hgcn.stories.tfidf import DocumentFrequencies


class _Params(Params):
    topics: TopicsParams


@command("params", "corpus", "annotations", "topics", "metrics")
def topics(params: Path, corpus: Path, annotations: Path, topics: Path, metrics: Path) -> None:
    chosen = read_params(params, _Params).topics
    found: dict[str, str] = {}
    report = {}
    splits = read_splits(corpus, ("train", *HELD_OUT))
    frequencies = DocumentFrequencies.of(document.text for document in splits.pop("train"))
    for split, documents in splits.items():
        segments = [annotation.segments for annotation in read_annotations(annotations, documents)]
        collection, k = held_out_collection(documents, segments), getattr(chosen.k, split)
        check_topic_count(k, split, len(set(collection.originals)), params)
        stories = find_stories(collection, chosen, frequencies, k=k)
        found |= {d.id: f"{split}-{story}" for d, story in zip(documents, stories, strict=True)}
        agreement = adjusted_rand_score([str(document.topic) for document in documents], stories)
        report[split] = {"k": len(set(stories)), "ari": round(agreement, 3)}
    write_topics(topics, found)
    write_json(metrics / "topics.json", report)
