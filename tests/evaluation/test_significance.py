import numpy as np
import pytest

from hgcn.evaluation.metrics import score
from hgcn.evaluation.significance import compare

KEY = {mention: mention // 2 for mention in range(40)}


def with_errors(chains):
    """The key, with each of `chains` broken in two."""
    return {m: (chain, m) if chain in chains else chain for m, chain in KEY.items()}


def test_equal_systems():
    assert compare(KEY, [with_errors({1})], [with_errors({1})]).p_value == 1
    assert compare(KEY, [with_errors({1})], [with_errors({2})]).p_value == 1


@pytest.mark.parametrize("errors", [1, 3, 6])
def test_it_reduces_to_a_sign_test(errors):
    # Only swapping all of the differing chains, or none, keeps the whole gap.
    found = compare(KEY, [KEY], [with_errors(range(errors))])
    assert found.p_value == pytest.approx(2 / 2**errors, abs=0.01)


def test_scores_are_means_over_seeds():
    random = np.random.default_rng(0)
    seeds = [{m: (m // 8, int(random.integers(3))) for m in KEY} for _ in range(4)]
    found = compare(KEY, seeds[:2], seeds[2:])
    expected = np.reshape([score(KEY, seed).conll_f1 for seed in seeds], (2, 2)).mean(1)
    assert [found.first, found.second] == pytest.approx(expected)
