"""The pruned tree: the words that tie a mention to the mentions linked to it."""

from collections.abc import Iterable

from hgcn.records.annotation import Tree


def pruned_tree(tree: Tree, head: int, linked_heads: Iterable[int]) -> set[int]:
    """The union of the shortest paths from `head` to each linked head; with none, `head` alone."""
    return {head}.union(*(shortest_path(tree, head, other) for other in linked_heads))


def shortest_path(tree: Tree, first: int, second: int) -> set[int]:
    up, down = tree.path_to_root(first), tree.path_to_root(second)
    lowest_common_ancestor = [word for word in up if word in down][:1]
    return (set(up) ^ set(down)).union(lowest_common_ancestor)
