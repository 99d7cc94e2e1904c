import pytest
import torch

from hgcn.model.confidence import calibrate, choice_features, confidences, share_right


def test_confidence_follows_the_margin():
    scores = torch.tensor([[1, 0.9, 0.1, 0], [0.9, 1, 0.9, 0], [0.1, 0.9, 1, 0], [0, 0, 0, 1]])
    features = choice_features(scores, torch.tensor([0, 0, 1, 2]), 0.5)
    sure, torn, borderline, alone = confidences(features, [0.7, -0.7, 0, -0.7, 0]).tolist()
    assert [torn, borderline] == pytest.approx([0.5, 0.5])
    assert 0.8 < sure < alone <= 1


def test_what_counts_as_right():
    found = share_right(torch.tensor([0, 0, 0, 1, 2]), torch.tensor([5, 5, 6, 6, 7]))
    assert found.tolist() == [0.5, 0.5, 0, 0, 1]


def test_calibration_recovers_the_true_probabilities():
    torch.manual_seed(0)
    features, weights = torch.randn(20_000, 3), [1.5, -0.5, 0.2]
    outcomes = torch.bernoulli(confidences(features, weights))
    assert calibrate(features, outcomes) == pytest.approx(weights, abs=0.06)
