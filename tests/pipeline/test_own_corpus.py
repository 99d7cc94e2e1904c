import json

import pytest

from tests.support import read_jsonl, singletons_f1, write_jsonl


def own_corpus(project, kind, keys):
    documents = read_jsonl(project / "data/corpus.jsonl")
    for document in documents:
        document["mentions"] = [m for m in document["mentions"] if m["kind"] == kind]
    write_jsonl(project / "my corpus.jsonl", [{k: d[k] for k in keys} for d in documents])
    return project.set({"corpus": "my corpus.jsonl", "detector.epochs": 40})


@pytest.mark.parametrize(
    ("kind", "keys"),
    [("event", ["text", "mentions"]), ("entity", ["text", "mentions", "split", "topic"])],
)
def test_one_param_trains_scores_and_exports_on_a_corpus_of_one_kind(project, kind, keys):
    own_corpus(project, kind, keys).set({"train.epochs": 12}).run()
    scores = json.loads((project / "metrics/test.json").read_text())
    assert scores[kind]["conll_f1"] > singletons_f1(project, kind) + 10
    splits_of = {}
    for document in (documents := read_jsonl(project / "data/corpus.jsonl")):
        splits_of.setdefault(document["topic"], set()).add(document["split"])
    assert all(len(splits) == 1 for splits in splits_of.values())
    resolved = project.output("resolve", "-", "--model", "data/export", stdin=documents[0]["text"])
    assert {mention["kind"] for mention in json.loads(resolved)["mentions"]} == {kind}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda d: d | {"split": "validation"}, "is 'validation'; give all train, dev or test"),
        (lambda d: {"text": d["text"]}, "no mention has a cluster"),
    ],
)
def test_a_corpus_that_cannot_be_used(project, change, message):
    write_jsonl(project / "own.jsonl", map(change, read_jsonl(project / "data/corpus.jsonl")))
    project.set({"corpus": "own.jsonl"}).output("fetch")
    assert message in project.error("parse")
