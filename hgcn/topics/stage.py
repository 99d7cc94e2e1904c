"""The `topics` stage: group each held-out split, and say how near the gold grouping that is."""

from pathlib import Path

from pydantic import Field, PositiveInt
from sklearn.metrics import adjusted_rand_score

from hgcn.corpus.document import HELD_OUT
from hgcn.corpus.jsonl import read_splits
from hgcn.errors import InputError
from hgcn.files import write_json
from hgcn.params import Params, read_params
from hgcn.topics.assignments import write_topics
from hgcn.topics.kmeans import group_texts


class TopicCounts(Params):
    dev: PositiveInt | None
    test: PositiveInt | None


class Grouping(Params):
    k: TopicCounts
    min_similarity: float = Field(ge=0, lt=1)


class TopicsParams(Params):
    topics: Grouping


def run(*, params: Path, corpus: Path, topics: Path, metrics: Path) -> None:
    grouping = read_params(params, TopicsParams).topics
    found: dict[str, str] = {}
    report = {}
    for split, documents in read_splits(corpus, HELD_OUT).items():
        k, texts = getattr(grouping.k, split), [document.text for document in documents]
        if k and k > (distinct := len(set(texts))):
            raise InputError(params, f"topics.k.{split} is {k}, for only {distinct} documents")
        labels = group_texts(texts, k=k, min_similarity=grouping.min_similarity)
        found |= {d.id: f"{split}-{label}" for d, label in zip(documents, labels, strict=True)}
        agreement = adjusted_rand_score([str(document.topic) for document in documents], labels)
        report[split] = {"k": len(set(labels)), "ari": round(agreement, 3)}
    write_topics(topics, found)
    write_json(metrics / "topics.json", report)
