import numpy as np
from scipy.sparse import csr_matrix, random

from hgcn.stories import neighbours
from hgcn.stories.neighbours import candidates, products


def test_inside_its_limits_the_search_is_exact(monkeypatch):
    monkeypatch.setattr(neighbours, "_AT_ONCE", 7)
    queries, targets = (random(n, 50, 0.4, "csr", rng=n) for n in (20, 30))
    table = (queries @ targets.T).toarray()
    rows, columns = candidates(queries, targets, 3)
    assert columns.reshape(20, 3).tolist() == np.sort(np.argsort(-table)[:, :3]).tolist()
    assert np.allclose(products(queries, targets, rows, columns), table[rows, columns])


def test_a_term_that_all_documents_hold_does_not_make_all_of_them_candidates():
    vectors = csr_matrix(np.ones((1000, 1)))
    rows, _ = candidates(vectors, vectors, 1000)
    assert len(rows) == 1000 * neighbours._POSTINGS
