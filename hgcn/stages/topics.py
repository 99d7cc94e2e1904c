"""The `topics` stage: group each held-out split, and say how near the gold grouping that is."""

from pathlib import Path

from sklearn.metrics import adjusted_rand_score

from hgcn.corpora.splits import corpus_of, marks_incidents, read_annotations, read_splits
from hgcn.records.document import HELD_OUT
from hgcn.runtime.files import write_json
from hgcn.runtime.params import Params, read_params
from hgcn.stages.checks import check_topic_count
from hgcn.stages.common import command
from hgcn.stages.topics_file import write_topics
from hgcn.stories.collection import find_stories, held_out_collection
from hgcn.stories.kmeans import TopicsParams
from hgcn.stories.model import StoryModel


class _Params(Params):
    topics: TopicsParams


@command("params", "corpus", "annotations", "stories", "topics", "metrics")
def topics(
    params: Path, corpus: Path, annotations: Path, stories: Path, topics: Path, metrics: Path
) -> None:
    chosen, model = read_params(params, _Params).topics, StoryModel.load(stories)
    found: dict[str, str] = {}
    report = {}
    for split, documents in read_splits(corpus, HELD_OUT).items():
        found |= {document.id: f"{split}-{document.topic}" for document in documents}
        marked, k = list(filter(marks_incidents, documents)), getattr(chosen.k, split)
        annotated = read_annotations(annotations, marked)
        for name in dict.fromkeys(map(corpus_of, marked)):
            own = [n for n, document in enumerate(marked) if corpus_of(document) == name]
            segments = [annotated[n].segments for n in own]
            collection = held_out_collection([marked[n] for n in own], segments)
            check_topic_count(k, split, len(set(collection.originals)), params)
            prefix = f"{split}-{name}-" if name else f"{split}-"
            names = find_stories(collection, chosen, model, k=k)
            found |= {marked[n].id: prefix + story for n, story in zip(own, names, strict=True)}
        predicted = [found[document.id] for document in marked]
        agreement = adjusted_rand_score([str(document.topic) for document in marked], predicted)
        report[split] = {"k": len(set(predicted)), "ari": round(agreement, 3)}
    write_topics(topics, found)
    write_json(metrics / "topics.json", report)
