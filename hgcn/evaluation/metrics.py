"""MUC, B³ and CEAF-e as the CoNLL scorer computes them (Pradhan et al. 2014), and LEA."""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array, eye_array, hstack
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

Partition = Mapping[Any, Hashable]  # mention → cluster
METRICS = ("muc", "bcub", "ceafe", "lea")
# (metric, recall or precision, numerator or denominator). Tallies of disjoint mentions add up.
Tally = NDArray[np.float64]


@dataclass(frozen=True)
class Score:
    """In percent."""

    recall: float
    precision: float

    @property
    def f1(self) -> float:
        return float(_f1(self.recall, self.precision))

    def as_json(self) -> dict[str, float]:
        return {part: round(getattr(self, part), 2) for part in ("recall", "precision", "f1")}


@dataclass(frozen=True)
class Scores:
    tally: Tally

    @property
    def conll_f1(self) -> float:
        return float(conll_f1(self.tally))

    @property
    def metrics(self) -> dict[str, Score]:
        sides = _percent(self.tally).tolist()
        return {name: Score(*pair) for name, pair in zip(METRICS, sides, strict=True)}

    def as_json(self) -> dict[str, Any]:
        metrics = {name: score.as_json() for name, score in self.metrics.items()}
        return {"conll_f1": round(self.conll_f1, 2), **metrics}


@dataclass(frozen=True)
class _Overlap:
    """Entry i says that key cluster `rows[i]` and response `columns[i]` share `shared[i]`."""

    key_sizes: NDArray[np.int64]
    response_sizes: NDArray[np.int64]
    rows: NDArray[np.int64]
    columns: NDArray[np.int64]
    shared: NDArray[np.int64]

    @classmethod
    def of(cls, key: Partition, response: Partition) -> _Overlap:
        key_sizes, response_sizes = Counter(key.values()), Counter(response.values())
        row = {cluster: i for i, cluster in enumerate(key_sizes)}
        column = {cluster: i for i, cluster in enumerate(response_sizes)}
        shared = Counter((row[c], column[response[m]]) for m, c in key.items() if m in response)
        fields = (
            key_sizes.values(),
            response_sizes.values(),
            (cell[0] for cell in shared),
            (cell[1] for cell in shared),
            shared.values(),
        )
        return cls(*(np.fromiter(field, np.int64) for field in fields))

    def swapped(self) -> _Overlap:
        """Precision is recall with the key and the response exchanged."""
        return _Overlap(self.response_sizes, self.key_sizes, self.columns, self.rows, self.shared)


def score(key: Partition, response: Partition, *, singletons: bool = True) -> Scores:
    """Without `singletons`, clusters of one mention are dropped from both sides."""
    if not singletons:
        key, response = _without_singletons(key), _without_singletons(response)
    overlap = _Overlap.of(key, response)
    sides = (overlap, overlap.swapped())
    aligned = _best_alignment(overlap)
    recalls = [(_muc(s), _bcub(s), (aligned, len(s.key_sizes)), _lea(s)) for s in sides]
    return Scores(np.array(recalls, np.float64).swapaxes(0, 1))


def link_score(key: Partition, response: Partition) -> Score:
    """Recall and precision over pairs of coreferring mentions."""
    overlap = _Overlap.of(key, response)
    sizes = (overlap.shared, overlap.key_sizes, overlap.response_sizes)
    both, *sides = ((size * (size - 1)).sum() for size in sizes)
    return Score(*(float(100 * _ratio(both, side)) for side in sides))


def conll_f1(tallies: Tally) -> NDArray[np.float64]:
    """The mean F1 of MUC, B³ and CEAF-e, for one tally or an array of them."""
    percent = _percent(tallies)[..., : METRICS.index("lea"), :]
    return _f1(percent[..., 0], percent[..., 1]).mean(-1)


def _without_singletons(partition: Partition) -> Partition:
    sizes = Counter(partition.values())
    return {mention: cluster for mention, cluster in partition.items() if sizes[cluster] > 1}


def _ratio(numerator: Any, denominator: Any) -> NDArray[np.float64]:
    return numerator / np.where(denominator == 0, np.inf, denominator)


def _percent(tallies: Tally) -> NDArray[np.float64]:
    return 100 * _ratio(tallies[..., 0], tallies[..., 1])


def _f1(recall: Any, precision: Any) -> NDArray[np.float64]:
    return _ratio(2 * recall * precision, recall + precision)


def _muc(overlap: _Overlap) -> tuple[float, float]:
    return int((overlap.shared - 1).sum()), int((overlap.key_sizes - 1).sum())


def _bcub(overlap: _Overlap) -> tuple[float, float]:
    found = overlap.shared**2 / overlap.key_sizes[overlap.rows]
    return found.sum(), int(overlap.key_sizes.sum())


def _lea(overlap: _Overlap) -> tuple[float, float]:
    """A singleton has one link, to itself, which only a singleton on the other side finds."""
    size, other_size = overlap.key_sizes[overlap.rows], overlap.response_sizes[overlap.columns]
    links = overlap.shared * (overlap.shared - 1) / np.maximum(size - 1, 1)
    return np.where(size == 1, other_size == 1, links).sum(), int(overlap.key_sizes.sum())


def _best_alignment(overlap: _Overlap) -> float:
    """The greatest total Dice similarity of any one-to-one pairing of clusters."""
    rows, columns = overlap.rows, overlap.columns
    dice = 2 * overlap.shared / (overlap.key_sizes[rows] + overlap.response_sizes[columns])
    # The solver takes quadratic time. A pair needs none if it outweighs the two that it displaces.
    is_sure = dice > _best_rival(rows, dice) + _best_rival(columns, dice)
    is_open = ~np.isin(rows, rows[is_sure]) & ~np.isin(columns, columns[is_sure])
    return float(dice[is_sure].sum()) + _solve(rows[is_open], columns[is_open], dice[is_open])


def _best_rival(clusters: NDArray[np.int64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each pair, the greatest weight among the other pairs of its cluster."""
    order = np.lexsort((-weights, clusters))
    _, firsts, counts = np.unique(clusters[order], return_index=True, return_counts=True)
    rivals = np.empty_like(weights)
    rivals[order] = weights[order[firsts]].repeat(counts)
    rivals[order[firsts]] = weights[order[firsts + (counts > 1)]] * (counts > 1)
    return rivals


def _solve(
    rows: NDArray[np.int64], columns: NDArray[np.int64], weights: NDArray[np.float64]
) -> float:
    if not len(weights):
        return 0.0
    rows, columns = (np.unique(side, return_inverse=True)[1] for side in (rows, columns))
    # The solver must pair every row, so each also gets a column of its own at similarity 0.
    # It reads a weight of 0 as no edge, hence the shift by 1.
    real = coo_array((1 + weights, (rows, columns)))
    table = hstack([real, eye_array(real.shape[0])], format="csr")
    chosen = min_weight_full_bipartite_matching(table, maximize=True)
    return float(table[chosen].sum() - real.shape[0])
