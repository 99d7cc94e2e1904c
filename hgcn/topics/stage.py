"""The `topics` stage: group each held-out split, and say how near the gold grouping that is."""

from pathlib import Path

from sklearn.metrics import adjusted_rand_score

from hgcn.corpus.document import HELD_OUT
from hgcn.corpus.jsonl import read_splits
from hgcn.errors import InputError
from hgcn.files import write_json
from hgcn.params import read_params
from hgcn.topics.assignments import write_topics
from hgcn.topics.background import Background
from hgcn.topics.datelines import day_of
from hgcn.topics.kmeans import group_texts
from hgcn.topics.params import TopicsParams


def run(*, params: Path, corpus: Path, topics: Path, metrics: Path) -> None:
    grouping = read_params(params, TopicsParams).topics
    found: dict[str, str] = {}
    report = {}
    splits = read_splits(corpus, ("train", *HELD_OUT))
    background = Background.of(document.text for document in splits.pop("train"))
    for split, documents in splits.items():
        k, texts = getattr(grouping.k, split), [document.text for document in documents]
        if k and k > (distinct := len(set(texts))):
            raise InputError(params, f"topics.k.{split} is {k}, for only {distinct} documents")
        labels = group_texts(texts, grouping, background, k=k, dates=[day_of(d) for d in documents])
        found |= {d.id: f"{split}-{label}" for d, label in zip(documents, labels, strict=True)}
        agreement = adjusted_rand_score([str(document.topic) for document in documents], labels)
        report[split] = {"k": len(set(labels)), "ari": round(agreement, 3)}
    write_topics(topics, found)
    write_json(metrics / "topics.json", report)
