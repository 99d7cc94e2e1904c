"""Nearest neighbours among sparse vectors, at a cost that is linear in their number."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

Indices = NDArray[np.integer]
Values = NDArray[np.float64]
_QUERY_TERMS = 64
_POSTINGS = 200  # of a term, that the index keeps
_AT_ONCE = 2048


def candidates(
    queries: csr_matrix,
    targets: csr_matrix,
    count: int,
    weigh: Callable[[Indices, Indices], Values] | None = None,
) -> tuple[Indices, Indices]:
    """Pairs of a query and the `count` targets that share most of its heaviest terms."""
    index, pairs = largest(targets.T.tocsr(), _POSTINGS), [np.zeros((2, 0), int)]
    for start in range(0, queries.shape[0], _AT_ONCE):
        shared = largest(queries[start : start + _AT_ONCE], _QUERY_TERMS) @ index
        if weigh:
            cells = shared.tocoo()
            shared.data *= weigh(cells.row + start, cells.col)
        kept = largest(shared, count).tocoo()
        pairs.append(np.stack([kept.row + start, kept.col]))
    rows, columns = np.hstack(pairs)
    return rows, columns


def products(
    first: csr_matrix,
    second: csr_matrix,
    rows: Indices,
    columns: Indices,
    *,
    coverage: bool = False,
) -> Values:
    """first[rows[i]] · second[columns[i]] for each i.

    With `coverage`, the squared length of the first in the columns that the second has.
    """
    found = np.zeros(len(rows))
    for start in range(0, len(rows), _AT_ONCE):
        some = slice(start, start + _AT_ONCE)
        left, right = first[rows[some]], second[columns[some]]
        if coverage:
            left.data, right.data = left.data**2, np.ones_like(right.data)
        found[some] = left.multiply(right).sum(1).A1
    return found


def largest(matrix: csr_matrix, count: int) -> csr_matrix:
    """Only the `count` largest entries of each row. Of equals, the first stay."""
    kept = matrix.sorted_indices()
    for start, stop in pairwise(kept.indptr.tolist()):
        if stop - start > count:
            row = kept.data[start:stop]
            row[np.argsort(-row, kind="stable")[count:]] = 0
    kept.eliminate_zeros()
    return kept


def squared_lengths(rows: csr_matrix) -> Values:
    return rows.power(2).sum(1).A1


def unit_rows(rows: csr_matrix) -> csr_matrix:
    """An empty row stays empty."""
    lengths = np.repeat(np.sqrt(squared_lengths(rows)), np.diff(rows.indptr))
    return csr_matrix((rows.data / lengths, rows.indices, rows.indptr), rows.shape)
