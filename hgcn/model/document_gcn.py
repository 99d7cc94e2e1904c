"""The document level: a GCN over the graph of a document's mentions."""

from collections.abc import Iterable
from itertools import combinations, groupby

from torch import Tensor

from hgcn.model.gcn import GCN, Graphs
from hgcn.records.annotation import RoleLink


def interaction_graphs(
    links: Iterable[RoleLink], initial_clusters: list[int], document_of: list[int], *, count: int
) -> Graphs:
    """The nodes are mentions. Edges join an event to its arguments, and the members of E⁰."""
    edges = {(link.event, link.entity) for link in links}
    by_cluster = sorted(range(len(initial_clusters)), key=initial_clusters.__getitem__)
    for _, members in groupby(by_cluster, key=initial_clusters.__getitem__):
        edges.update(combinations(members, 2))
    return Graphs.of(edges, document_of, count=count)


def document_vectors(gcn: GCN, mentions: Tensor, graphs: Graphs) -> Tensor:
    """doc = max-pool of the last layer, starting from sent(m): (documents, width)."""
    return graphs.max_pool(gcn(mentions, graphs))
