"""Choosing the merge thresholds on dev."""

from collections.abc import Mapping
from dataclasses import dataclass

from hgcn.clustering.algorithm1 import Resolution
from hgcn.clustering.inference import PairScores, by_place
from hgcn.corpus.document import KINDS, Kind
from hgcn.hardware import Hardware
from hgcn.model.network import HGCN
from hgcn.scoring.metrics import score
from hgcn.training.examples import Examples

CANDIDATES = sorted({step / 40 for step in range(2, 39)} | {step / 80 for step in range(2, 16)})


@dataclass(frozen=True)
class Sweep:
    """Dev CoNLL F1 at each candidate threshold, with the last round's pair scores held fixed."""

    f1: dict[Kind, dict[float, float]]

    @property
    def thresholds(self) -> dict[Kind, float]:
        """The best of each kind; of equals, the nearest to even odds."""
        return {
            kind: max(curve, key=lambda threshold: (curve[threshold], -abs(threshold - 0.5)))
            for kind, curve in self.f1.items()
        }

    @property
    def best(self) -> dict[Kind, float]:
        return {kind: max(curve.values()) for kind, curve in self.f1.items()}


def sweep_thresholds(
    network: HGCN, dev: Examples, start: Mapping[Kind, float], hardware: Hardware
) -> Sweep:
    resolutions = [PairScores(network, topic, hardware).resolve(start) for topic in dev.topics]
    return Sweep({kind: {t: _f1(dev, resolutions, kind, t) for t in CANDIDATES} for kind in KINDS})


def _f1(dev: Examples, resolutions: list[Resolution], kind: Kind, threshold: float) -> float:
    clusters = (resolution.dendrograms[kind].cut(threshold) for resolution in resolutions)
    return score(dev.gold[kind], by_place(dev.topics, kind, clusters)).conll_f1
