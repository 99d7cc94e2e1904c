"""Joining the clusters of a collection's parts: inside a story by vectors, and outside by names."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass

from torch import Tensor

from hgcn.clustering.centres import Centres
from hgcn.corpus.document import Kind
from hgcn.naming.identities import link_names
from hgcn.naming.profiles import Profile


@dataclass(frozen=True)
class Summary:
    """A part's clusters, which are numbered a kind at a time."""

    sizes: dict[Kind, list[int]]
    centres: dict[Kind, Tensor]  # mean mention vectors, which a whole story can do without
    profiles: dict[int, Profile]

    @property
    def count(self) -> int:
        return sum(map(len, self.sizes.values()))


class Collection:
    """`add` each part of each story in turn. Then `identities` joins clusters across stories."""

    def __init__(self) -> None:
        self._story: Hashable = None
        self._centres: dict[Kind, Centres] = defaultdict(Centres)
        self._profiles: dict[int, Profile] = {}
        self._count = 0

    def add(self, story: Hashable, summary: Summary) -> list[int]:
        """The collection's number for each of the part's clusters."""
        if story != self._story:
            self._story, self._centres = story, defaultdict(Centres)
        clusters: list[int] = []
        for kind, sizes in summary.sizes.items():
            if kind in summary.centres:
                clusters += self._centres[kind].match(summary.centres[kind], sizes, self._count)
            else:
                clusters += range(self._count, self._count + len(sizes))
            self._count += len(sizes)
        for number, profile in summary.profiles.items():
            self._profiles.setdefault(clusters[number], profile)
        return clusters

    def identities(self) -> dict[int, int]:
        """The clusters that turn out to be another, each with that other."""
        return link_names(self._profiles)
