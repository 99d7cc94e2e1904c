"""One topic's documents as the tensors that the network reads."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial

import torch
from torch import Tensor

from hgcn.annotation.records import ROLES, ROOT, Annotation, RoleLink
from hgcn.corpus.document import Kind, Place
from hgcn.encoders.features import Vectors
from hgcn.model.conflicts import Conflicts
from hgcn.model.cues import Cues
from hgcn.model.document_gcn import interaction_graphs
from hgcn.model.gcn import Graphs
from hgcn.model.params import ModelParams
from hgcn.model.pruned_tree import pruned_tree
from hgcn.model.sentence_gcn import Forest, MentionTree
from hgcn.model.tfidf import count_terms
from hgcn.parts import even_parts
from hgcn.topics.background import Background

PART_WORDS = 8000  # the cost of a part grows with the square of its mentions
ORDER: tuple[Kind, Kind] = ("entity", "event")  # of the mentions here, and of Algorithm 1's steps
OTHER: dict[Kind, Kind] = {"entity": "event", "event": "entity"}


@dataclass(frozen=True)
class Mentions:
    """A topic's mentions of one kind."""

    places: list[Place]
    heads: Tensor  # (mentions,): a row of the topic's word vectors
    document_of: Tensor  # (mentions,)
    initial_clusters: Tensor  # (mentions,): E⁰ or V⁰, numbered from 0
    trees: Forest
    full_trees: Callable[[], Forest]  # only the regulariser needs them
    links: list[Tensor]  # for each role, (2, L): a mention, and one of the other kind
    cues: Cues | None
    conflicts: Conflicts | None


@dataclass(frozen=True)
class Topic:
    words: Tensor  # (words, width)
    mentions: dict[Kind, Mentions]
    documents: Graphs  # its nodes are the mentions, a kind at a time, in ORDER
    term_counts: Tensor | None


def story_parts(
    annotations: list[Annotation], topic_of: Sequence[str]
) -> Iterator[tuple[str, dict[int, Annotation]]]:
    """Each story with its documents by index, in parts if it is large.

    Order follows content, so that names cannot matter.
    """
    stories = defaultdict(list)
    for index, annotation in sorted(enumerate(annotations), key=lambda pair: pair[1].fingerprint):
        if annotation.mentions:
            stories[topic_of[index]].append((index, annotation))
    for story, documents in stories.items():
        for part in even_parts(documents, [a.parsed_words for _, a in documents], limit=PART_WORDS):
            yield story, dict(part)


def build_topic(
    documents: dict[int, Annotation],
    vectors: Mapping[str, Vectors],
    params: ModelParams,
    background: Background,
) -> Topic:
    """Tensors go to the default device."""
    return _TopicBuilder(documents, background).build(vectors, params)


class _TopicBuilder:
    def __init__(self, documents: dict[int, Annotation], background: Background) -> None:
        self.documents, self.background = documents, background
        self.position = {index: position for position, index in enumerate(documents)}
        self.first_row: dict[int, int] = {}  # by document
        self.parent_of: dict[int, int] = {}
        self.places: dict[Kind, list[Place]] = {kind: [] for kind in ORDER}
        self.linked: dict[Place, list[tuple[str, Place]]] = defaultdict(list)
        words = 0
        for index, annotation in documents.items():
            self.first_row[index] = words
            for tree in annotation.trees.values():
                for word, parent in enumerate(tree.parents):
                    if parent != ROOT:
                        self.parent_of[words + word] = words + parent
                words += len(tree.words)
            for number, mention in enumerate(annotation.mentions):
                self.places[mention.kind].append((index, number))
            for event, role, entity in annotation.links:
                self.linked[index, event].append((role, (index, entity)))
                self.linked[index, entity].append((role, (index, event)))

    def build(self, vectors: Mapping[str, Vectors], params: ModelParams) -> Topic:
        annotations = self.documents.values()
        return Topic(
            words=torch.cat([torch.tensor(vectors[a.fingerprint]) for a in annotations]),
            mentions={kind: self._mentions(kind, params) for kind in ORDER},
            documents=self._document_graphs(),
            term_counts=count_terms(a.text for a in annotations)
            if params.document == "tfidf"
            else None,
        )

    def _mentions(self, kind: Kind, params: ModelParams) -> Mentions:
        places = self.places[kind]
        other = {place: number for number, place in enumerate(self.places[OTHER[kind]])}
        links: dict[str, list[tuple[int, int]]] = {role: [] for role in ROLES}
        for number, place in enumerate(places):
            for role, linked in self.linked[place]:
                links[role].append((number, other[linked]))
        trees = [self._tree(place, prune=params.tree == "pruned") for place in places]
        sources = [(self.documents[i], number, self.first_row[i]) for i, number in places]
        placed = [(annotation, annotation.mentions[n]) for annotation, n, _ in sources]
        by_role = [torch.tensor(pairs, dtype=torch.long).view(-1, 2).T for pairs in links.values()]
        return Mentions(
            places=places,
            heads=torch.tensor([tree.head for tree in trees], dtype=torch.long),
            document_of=torch.tensor([self.position[i] for i, _ in places], dtype=torch.long),
            initial_clusters=torch.tensor(self._initial_clusters(places), dtype=torch.long),
            trees=Forest.of(trees, self.parent_of),
            full_trees=cache(partial(self._full_trees, places, torch.get_default_device())),
            links=by_role,
            cues=Cues.of(sources, self.background) if params.scorer == "similarities" else None,
            conflicts=Conflicts.of(kind, placed, by_role[0]) if params.conflicts else None,
        )

    def _full_trees(self, places: list[Place], device: torch.device) -> Forest:
        with device:
            return Forest.of([self._tree(place, prune=False) for place in places], self.parent_of)

    def _tree(self, place: Place, *, prune: bool) -> MentionTree:
        annotation = self.documents[place[0]]
        mention = annotation.mentions[place[1]]
        tree = annotation.trees[mention.sentence]
        linked_heads = [annotation.mentions[number].head for _, (_, number) in self.linked[place]]
        words = pruned_tree(tree, mention.head, linked_heads) if prune else range(len(tree.words))
        first = self.first_row[place[0]] + annotation.first_rows[mention.sentence]
        return MentionTree(first + mention.head, frozenset(first + word for word in words))

    def _initial_clusters(self, places: list[Place]) -> list[int]:
        numbers: dict[Place, int] = {}
        clusters = [(i, self.documents[i].initial_clusters[mention]) for i, mention in places]
        return [numbers.setdefault(cluster, len(numbers)) for cluster in clusters]

    def _document_graphs(self) -> Graphs:
        places = [place for kind in ORDER for place in self.places[kind]]
        node = {place: number for number, place in enumerate(places)}
        links = [
            RoleLink(node[index, event], role, node[index, entity])
            for index, annotation in self.documents.items()
            for event, role, entity in annotation.links
        ]
        document_of = [self.position[index] for index, _ in places]
        clusters = self._initial_clusters(places)
        return interaction_graphs(links, clusters, document_of, count=len(self.documents))
