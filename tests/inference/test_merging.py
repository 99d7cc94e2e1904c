import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from hgcn.inference.merging import Centres, cluster_facts
from hgcn.runtime.batching import even_parts
from tests.support import annotate, marked


@given(st.lists(st.integers(0, 50)), st.integers(1, 200))
def test_parts_keep_every_item_in_order_and_stay_near_the_limit(sizes, limit):
    parts = even_parts(range(len(sizes)), sizes, limit=limit)
    assert [item for part in parts for item in part] == list(range(len(sizes)))
    assert all(sum(sizes[n] for n in part) <= limit + max(sizes) for part in parts)


def test_a_later_part_joins_the_clusters_that_it_resembles():
    centres, axes = Centres(), torch.eye(3)
    assert centres.match(axes[[0, 1]], [2, 1], [{}] * 2, 10) == [10, 11]
    assert centres.match(axes[[2, 1]], [1, 1], [{}] * 2, 12) == [12, 11]
    assert centres.match(axes[[2, 0]], [1, 1], [{}] * 2, 14) == [12, 10]


def test_clusters_that_one_part_kept_apart_stay_apart():
    centres = Centres()
    centres.match(torch.tensor([[1.0, 0]]), [1], [{}] * 1, 0)
    assert centres.match(torch.tensor([[0.8, 0.6], [1, 0]]), [1, 1], [{}] * 2, 1) == [1, 0]


@pytest.mark.parametrize(("day", "expected"), [("monday", 0), ("friday", 2)])
def test_clusters_that_state_different_facts_stay_apart(day, expected):
    centres, alike = Centres(), torch.ones(1, 1)
    centres.match(alike, [1], [{}], 0)
    assert centres.match(alike, [1], [{"weekday": frozenset(["monday"])}], 1) == [0]
    assert centres.match(alike, [1], [{"weekday": frozenset([day])}], 2) == [expected]


def test_a_forgotten_cluster_leaves_no_facts(monkeypatch):
    monkeypatch.setattr("hgcn.inference.merging._MOST_KEPT", 2)
    centres = Centres()
    for n, axis in enumerate(torch.eye(5)):
        centres.match(axis[None], [1], [{"year": frozenset([str(n)])}], n)
    assert sorted(centres._facts) == [3, 4]


def test_chunks_are_compared_by_the_conflict_rules(spacy_pipeline):
    text = "[John A. Smith] {resigned} on Monday .\n[John B. Smith] {resigned} on Friday ."
    [annotation] = annotate([marked(text)], spacy_pipeline)
    facts = cluster_facts([(annotation, m) for m in annotation.mentions], [0, 1, 2, 3])
    assert facts[0]["middle_initials"].isdisjoint(facts[2]["middle_initials"])
    assert facts[1]["weekday"].isdisjoint(facts[3]["weekday"])
