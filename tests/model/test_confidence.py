import pytest
import torch

from hgcn.model.confidence import (
    calibrate,
    confidences,
    share_right,
    without_doubtful,
    without_weak_joins,
)


def test_confidence_follows_the_margin():
    scores = torch.tensor([[1, 0.9, 0.1, 0], [0.9, 1, 0.9, 0], [0.1, 0.9, 1, 0], [0, 0, 0, 1]])
    clusters, weights = torch.tensor([0, 0, 1, 2]), [0.7, -0.7, 0, -0.7, 0]
    found = confidences(scores, clusters, threshold=0.5, calibration=weights)
    sure, torn, borderline, alone = found.tolist()
    assert [torn, borderline] == pytest.approx([0.5, 0.5])
    assert 0.8 < sure < alone <= 1


def test_doubtful_mentions_leave_their_clusters_one_by_one():
    clusters, confidence = torch.tensor([0, 1, 1, 1, 1]), torch.tensor([0.1, 0.9, 0.3, 0.4, 0.2])
    assert without_doubtful(clusters, confidence, 0.4).tolist() == [1, 0, 2, 0, 3]


@pytest.mark.parametrize(
    ("across", "anchor", "expected"),
    [(0.3, False, [1, 1, 2, 0]), (0.5, False, [0, 0, 0, 1]), (0.3, True, [0, 0, 0, 1])],
)
def test_a_weak_join_of_descriptions_is_undone(across, anchor, expected):
    clusters, documents = torch.tensor([0, 0, 0, 1]), torch.tensor([0, 0, 1, 1])
    scores = torch.where(documents[:, None] == documents, 1, across)
    is_anchor = torch.tensor([anchor, False, False, False])
    assert without_weak_joins(clusters, scores, documents, is_anchor, 0.4).tolist() == expected


def test_what_counts_as_right():
    found = share_right(torch.tensor([0, 0, 0, 1, 2]), torch.tensor([5, 5, 6, 6, 7]))
    assert found.tolist() == [0.5, 0.5, 0, 0, 1]


def test_calibration_recovers_the_true_probabilities():
    torch.manual_seed(0)
    features, weights = torch.randn(20_000, 3), [1.5, -0.5, 0.2]
    outcomes = torch.bernoulli((features @ torch.tensor(weights)).sigmoid())
    assert calibrate(features, outcomes) == pytest.approx(weights, abs=0.06)
