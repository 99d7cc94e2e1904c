"""Graph convolution (Kipf and Welling 2017) and max-pooling, over a batch of disjoint graphs."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

_RESIDUAL_START = 0.1


@dataclass(frozen=True)
class Graphs:
    edges: Tensor  # (2, E): both directions of each edge, and a loop at each node
    weights: Tensor  # (E,): the entries of Â
    graph_of: Tensor  # (nodes,)
    count: int

    @classmethod
    def of(cls, edges: set[tuple[int, int]], graph_of: list[int], *, count: int) -> Graphs:
        """Â = D^-½ (A + I) D^-½, for the undirected `edges`."""
        loops = {(node, node) for node in range(len(graph_of))}
        pairs = sorted(edges | {(b, a) for a, b in edges} | loops)
        index = torch.tensor(pairs, dtype=torch.long).view(-1, 2).T
        degree = index[0].bincount(minlength=len(graph_of))
        weights = (degree[index[0]] * degree[index[1]]).rsqrt()
        return cls(index, weights, torch.tensor(graph_of, dtype=torch.long), count)

    def propagate(self, nodes: Tensor) -> Tensor:
        """Â H."""
        target, source = self.edges
        messages = nodes.index_select(0, source) * self.weights[:, None]
        return messages.new_zeros(nodes.shape).index_add(0, target, messages)

    def max_pool(self, nodes: Tensor) -> Tensor:
        """(nodes, width) → (graphs, width). A graph with no nodes gives zeros."""
        index = self.graph_of[:, None].expand_as(nodes)
        pooled = nodes.new_zeros(self.count, nodes.shape[1])
        return pooled.scatter_reduce(0, index, nodes, "amax", include_self=False)


class GCN(nn.Module):
    """Each layer is H ← ReLU(Â H W + b), plus H itself if `residual`."""

    def __init__(self, *, width: int, layers: int, residual: bool) -> None:
        super().__init__()
        self.residual = residual
        linears = [nn.Linear(width, width) for _ in range(layers)]
        self.layers = nn.ModuleList(linears)
        if residual:
            # Start near the identity: so few topics cannot teach what the word vectors know.
            for linear in linears:
                linear.weight.data *= _RESIDUAL_START
                linear.bias.data.zero_()

    def forward(self, nodes: Tensor, graphs: Graphs) -> Tensor:
        for layer in self.layers:
            update = layer(graphs.propagate(nodes)).relu().float()
            nodes = nodes + update if self.residual else update
        return nodes
