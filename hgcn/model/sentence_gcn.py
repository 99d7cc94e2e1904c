"""The sentence level: a GCN over each mention's dependency tree."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from hgcn.model.gcn import GCN, Graphs


class MentionTree(NamedTuple):
    """A mention's head and the words of its tree, as rows of the topic's word vectors."""

    head: int
    words: frozenset[int]


@dataclass(frozen=True)
class Forest:
    """The trees of some mentions. Mentions with the same tree share one copy of it."""

    graphs: Graphs
    words: Tensor  # (nodes,): the word at each node
    head_of: Tensor  # (mentions,): a node
    tree_of: Tensor  # (mentions,)

    @classmethod
    def of(cls, mentions: list[MentionTree], parent_of: dict[int, int]) -> Forest:
        trees = {words: n for n, words in enumerate(dict.fromkeys(m.words for m in mentions))}
        places = [(tree, word) for words, tree in trees.items() for word in sorted(words)]
        node_at = {place: node for node, place in enumerate(places)}
        edges = {
            (node, node_at[tree, parent_of[word]])
            for (tree, word), node in node_at.items()
            if word in parent_of and (tree, parent_of[word]) in node_at
        }
        return cls(
            Graphs.of(edges, [tree for tree, _ in places], count=len(trees)),
            torch.tensor([word for _, word in places], dtype=torch.long),
            torch.tensor([node_at[trees[m.words], m.head] for m in mentions], dtype=torch.long),
            torch.tensor([trees[m.words] for m in mentions], dtype=torch.long),
        )


def sentence_vectors(gcn: GCN, words: Tensor, forest: Forest) -> Tensor:
    """sent(m) = [h(head), max-pool over the tree]: (mentions, 2 × width)."""
    hidden = gcn(words[forest.words], forest.graphs)
    pooled = forest.graphs.max_pool(hidden)
    return torch.cat(
        [hidden.index_select(0, forest.head_of), pooled.index_select(0, forest.tree_of)], dim=1
    )
