"""The regulariser that keeps the two sentence GCNs alike."""

from torch import Tensor

from hgcn.model.gcn import GCN
from hgcn.model.sentence_gcn import Forest


def regulariser(entity_gcn: GCN, event_gcn: GCN, words: Tensor, full_trees: Forest) -> Tensor:
    """Σ over mentions of ‖max-pool(G_ent) − max-pool(G_evn)‖², on the full tree of each."""
    nodes, graphs = words[full_trees.words], full_trees.graphs
    gap = graphs.max_pool(entity_gcn(nodes, graphs)) - graphs.max_pool(event_gcn(nodes, graphs))
    return gap.square().sum(1).index_select(0, full_trees.tree_of).sum()
