from types import SimpleNamespace

import torch

from hgcn.model.algorithm1 import alternate


def run(merges, *, entities=(0, 0, 1), events=(0, 1), max_rounds=9):
    """`merges(kind, others)` says whether all pairs score high. Returns the calls and clusters."""
    initial = {
        "entity": torch.tensor(entities, dtype=int),
        "event": torch.tensor(events, dtype=int),
    }
    mentions = {
        kind: SimpleNamespace(initial_clusters=c, conflicts=None, pronouns=None)
        for kind, c in initial.items()
    }
    calls = []

    def score_pairs(kind, others):
        calls.append((kind, others.tolist()))
        return torch.full((len(initial[kind]),) * 2, 9.0 if merges(*calls[-1]) else -9.0)

    topic = SimpleNamespace(mentions=mentions)
    found = alternate(topic, score_pairs, {"entity": 0.5, "event": 0.5}, max_rounds=max_rounds)
    return calls, {kind: labels.tolist() for kind, labels in found.clusters.items()}


def test_entities_read_the_last_rounds_events_and_events_this_rounds_entities():
    calls, clusters = run(lambda kind, others: kind == "event" or others == [0, 0])
    assert calls == [
        ("entity", [0, 1]),
        ("event", [0, 0, 1]),
        ("entity", [0, 0]),
        ("event", [0, 0, 0]),
        ("entity", [0, 0]),  # this round changes nothing, and is the last
        ("event", [0, 0, 0]),
    ]
    assert clusters == {"entity": [0, 0, 0], "event": [0, 0]}


def test_each_round_starts_afresh_and_the_cap_ends_a_cycle():
    def contrary(kind, others):
        return others == ([0, 1] if kind == "entity" else [0, 0, 0])

    calls, clusters = run(contrary, max_rounds=4)
    assert len(calls) == 8
    assert clusters == {"entity": [0, 0, 1], "event": [0, 1]}


def test_a_topic_with_one_kind_only():
    _, clusters = run(lambda *_: True, entities=())
    assert clusters == {"entity": [], "event": [0, 0]}


def test_no_mention_bridges_two_that_conflict():
    # 0 and 1 conflict, and eight others are sure of both.
    conflict = torch.zeros(10, 10, dtype=torch.bool)
    conflict[0, 1] = conflict[1, 0] = True
    mentions = SimpleNamespace(
        initial_clusters=torch.arange(10),
        conflicts=SimpleNamespace(under=lambda _: conflict),
        pronouns=None,
    )
    batch = SimpleNamespace(mentions=dict.fromkeys(("entity", "event"), mentions))
    thresholds = {"entity": 0.1, "event": 0.1}
    found = alternate(batch, lambda *_: torch.full((10, 10), 9.0), thresholds, max_rounds=1)
    assert found.clusters["entity"][0] != found.clusters["entity"][1]
    assert len(set(found.clusters["entity"])) == 2
