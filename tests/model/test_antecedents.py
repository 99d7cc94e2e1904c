import numpy as np

from hgcn.model.antecedents import AntecedentClustering


def clusters(pairs, pronouns, documents):
    scores = np.zeros((len(documents),) * 2)
    for (first, second), value in pairs.items():
        scores[first, second] = scores[second, first] = value
    return AntecedentClustering(scores, np.array(pronouns), np.array(documents)).cut(0.2).tolist()


def test_a_pronoun_joins_its_one_best_antecedent_and_bridges_nothing():
    assert clusters({(0, 2): 0.8, (1, 2): 0.9}, [2], [0, 0, 0]) == [0, 1, 1]


def test_it_looks_only_in_its_own_document_and_may_find_nobody():
    assert clusters({(0, 2): 0.99, (1, 2): 0.25}, [2], [0, 1, 1]) == [0, 1, 2]


def test_it_may_follow_an_earlier_pronoun_but_never_into_a_conflict():
    pairs = {(0, 2): 0.9, (2, 3): 0.9, (0, 4): 0.9, (1, 4): 0.5, (2, 4): -1e9}
    assert clusters(pairs, [2, 3, 4], [0] * 5) == [0, 1, 0, 0, 1]
