"""Role links between the events and entities of a document."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from hgcn.annotation.records import Argument, PlacedMention, RoleLink, Tree

RoleLabeller = Callable[[Tree, list[int]], list[list[Argument]]]


def link_roles(
    mentions: list[PlacedMention], trees: dict[int, Tree], labeller: RoleLabeller
) -> list[RoleLink]:
    links = []
    in_sentence = defaultdict(list)
    for number, mention in enumerate(mentions):
        in_sentence[mention.sentence].append((number, mention))
    for sentence, tree in trees.items():
        here = in_sentence[sentence]
        events = {i: mention.head for i, mention in here if mention.kind == "event"}
        # Where mentions nest, the shortest one owns the word.
        by_length = sorted(here, key=lambda pair: -len(pair[1].words))
        entity_at = {w: i for i, m in by_length if m.kind == "entity" for w in m.words}
        for event, arguments in zip(events, labeller(tree, list(events.values())), strict=True):
            links += [
                RoleLink(event, role, entity)
                for role, head in arguments
                for entity in _fillers(tree, head, entity_at)
            ]
    return sorted(set(links))


def _fillers(tree: Tree, head: int, entity_at: dict[int, int]) -> Iterator[int]:
    """The entities that an argument names: "Ann and Bo" names two, "a group of men" the men."""
    if head in entity_at:
        yield entity_at[head]
    else:
        for word in tree.children(head, "prep"):
            if tree.lemmas[word] == "of":
                yield from (entity_at[w] for w in tree.children(word, "pobj") if w in entity_at)
    for word in tree.children(head, "conj", "appos"):
        yield from _fillers(tree, word, entity_at)
