"""A topic batch: one topic's documents as the tensors that the network reads."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, partial

import numpy as np
import torch
from scipy.sparse import csr_matrix
from torch import Tensor

from hgcn.model.constraints import Conflicts, Placed
from hgcn.model.document_gcn import interaction_graphs
from hgcn.model.gcn import Graphs
from hgcn.model.mention_features import MentionInContext
from hgcn.model.pair_features import PairFeatures
from hgcn.model.params import ModelParams
from hgcn.model.pruned_tree import pruned_tree
from hgcn.model.sentence_gcn import Forest, MentionTree
from hgcn.model.tfidf_documents import count_ngrams
from hgcn.records.annotation import ROLES, ROOT, AnnotatedMention, Annotation, Role, RoleLink
from hgcn.records.document import Kind, MentionIndex
from hgcn.records.vectors import LayerOutputs
from hgcn.stories.tfidf import DocumentFrequencies

ORDER: tuple[Kind, Kind] = ("entity", "event")  # of the mentions here, and of Algorithm 1's steps
OTHER: dict[Kind, Kind] = {"entity": "event", "event": "entity"}


@dataclass(frozen=True)
class Mentions:
    """A topic's mentions of one kind."""

    indices: list[MentionIndex]
    heads: Tensor  # (mentions,): a row of the topic's word vectors
    document_of: Tensor  # (mentions,)
    initial_clusters: Tensor  # (mentions,): E⁰ or V⁰, numbered from 0
    pronouns: Tensor | None  # those that choose an antecedent, in reading order
    trees: Callable[[], Forest]  # built when first asked for, as only the GCNs read them
    full_trees: Callable[[], Forest]  # for the regulariser
    links: list[Tensor]  # for each role, (2, L): a mention, and one of the other kind
    features: PairFeatures | None
    conflicts: Conflicts | None


@dataclass(frozen=True)
class TopicBatch:
    word_vectors: Callable[[], Tensor]  # (words, width); they may have to be read from a file
    mentions: dict[Kind, Mentions]
    documents: Callable[[], Graphs]  # its nodes are the mentions, a kind at a time, in ORDER
    ngrams: csr_matrix | None


def build_batch(
    documents: dict[int, Annotation],
    vectors: Mapping[str, LayerOutputs],
    params: ModelParams,
    frequencies: DocumentFrequencies,
) -> TopicBatch:
    """Tensors go to the default device."""
    return _BatchBuilder(documents, frequencies).build(vectors, params)


def _word_vectors(
    vectors: Mapping[str, LayerOutputs], names: list[str], device: torch.device
) -> Tensor:
    return torch.from_numpy(np.concatenate([vectors[name].coreference for name in names])).to(
        device
    )


def _when_needed[Built](build: Callable[[], Built]) -> Callable[[], Built]:
    """It runs once at most, on what is now the default device."""
    device = torch.get_default_device()

    def on_device() -> Built:
        with device:
            return build()

    return cache(on_device)


class _BatchBuilder:
    def __init__(self, documents: dict[int, Annotation], frequencies: DocumentFrequencies) -> None:
        self.documents, self.frequencies = documents, frequencies
        self.position = {index: position for position, index in enumerate(documents)}
        self.first_row: dict[int, int] = {}  # by document
        self.indices: dict[Kind, list[MentionIndex]] = {kind: [] for kind in ORDER}
        self.linked: dict[MentionIndex, list[tuple[Role, MentionIndex]]] = defaultdict(list)
        self.in_sentence: dict[tuple[int, int], list[AnnotatedMention]] = defaultdict(list)
        words = 0
        for index, annotation in documents.items():
            self.first_row[index] = words
            words += annotation.parsed_words
            for number, mention in enumerate(annotation.mentions):
                self.indices[mention.kind].append((index, number))
                self.in_sentence[index, mention.sentence].append(mention)
            for event, role, entity in annotation.links:
                self.linked[index, event].append((role, (index, entity)))
                self.linked[index, entity].append((role, (index, event)))

    def build(self, vectors: Mapping[str, LayerOutputs], params: ModelParams) -> TopicBatch:
        annotations = self.documents.values()
        return TopicBatch(
            word_vectors=partial(
                _word_vectors,
                vectors,
                [a.fingerprint for a in annotations],
                torch.get_default_device(),
            ),
            mentions={kind: self._mentions(kind, params) for kind in ORDER},
            documents=_when_needed(self._document_graphs),
            ngrams=count_ngrams(a.text for a in annotations)
            if params.document == "tfidf"
            else None,
        )

    def _mentions(self, kind: Kind, params: ModelParams) -> Mentions:
        indices = self.indices[kind]
        other = {at: number for number, at in enumerate(self.indices[OTHER[kind]])}
        links: dict[str, list[tuple[int, int]]] = {role: [] for role in ROLES}
        for number, at in enumerate(indices):
            for role, linked in self.linked[at]:
                links[role].append((number, other[linked]))
        sources = list(map(self._in_context, indices))
        by_role = [torch.tensor(pairs, dtype=torch.long).view(-1, 2).T for pairs in links.values()]
        clusters, pronouns = self._initial_clusters(indices), None
        if params.within_document == "learned":
            clusters = list(range(len(indices)))  # E⁰ is then only a feature, and edges of the GCN
            found = (number for number, source in enumerate(sources) if source.pronoun)
            pronouns = torch.tensor(sorted(found, key=lambda n: sources[n].row), dtype=torch.long)
        return Mentions(
            indices=indices,
            heads=torch.tensor([source.row for source in sources], dtype=torch.long),
            document_of=torch.tensor([self.position[i] for i, _ in indices], dtype=torch.long),
            initial_clusters=torch.tensor(clusters, dtype=torch.long),
            pronouns=pronouns,
            trees=_when_needed(partial(self._forest, indices, prune=params.tree == "pruned")),
            full_trees=_when_needed(partial(self._forest, indices, prune=False)),
            links=by_role,
            features=PairFeatures.of(sources, self.frequencies)
            if params.scorer != "vectors"
            else None,
            conflicts=Conflicts.of(kind, self._placed(kind), self._placed(OTHER[kind]), by_role)
            if params.conflicts
            else None,
        )

    def _placed(self, kind: Kind) -> Placed:
        return [(self.documents[d], self.documents[d].mentions[m]) for d, m in self.indices[kind]]

    def _in_context(self, at: MentionIndex) -> MentionInContext:
        annotation = self.documents[at[0]]
        in_sentence = self.in_sentence[at[0], annotation.mentions[at[1]].sentence]
        linked = [(role, annotation.mentions[number]) for role, (_, number) in self.linked[at]]
        return MentionInContext(
            annotation,
            at[1],
            first_row=self.first_row[at[0]],
            in_sentence=in_sentence,
            linked=linked,
        )

    @cached_property
    def parent_of(self) -> dict[int, int]:
        """By row of the word vectors."""
        return {
            first + word: first + parent
            for index, annotation in self.documents.items()
            for number, tree in annotation.trees.items()
            for first in [self.first_row[index] + annotation.first_rows[number]]
            for word, parent in enumerate(tree.parents)
            if parent != ROOT
        }

    def _forest(self, indices: list[MentionIndex], *, prune: bool) -> Forest:
        return Forest.of([self._tree(at, prune=prune) for at in indices], self.parent_of)

    def _tree(self, at: MentionIndex, *, prune: bool) -> MentionTree:
        annotation = self.documents[at[0]]
        mention = annotation.mentions[at[1]]
        tree = annotation.trees[mention.sentence]
        linked_heads = [annotation.mentions[number].head for _, (_, number) in self.linked[at]]
        words = pruned_tree(tree, mention.head, linked_heads) if prune else range(len(tree.words))
        first = self.first_row[at[0]] + annotation.first_rows[mention.sentence]
        return MentionTree(first + mention.head, frozenset(first + word for word in words))

    def _initial_clusters(self, indices: list[MentionIndex]) -> list[int]:
        numbers: dict[MentionIndex, int] = {}
        clusters = [(i, self.documents[i].initial_clusters[mention]) for i, mention in indices]
        return [numbers.setdefault(cluster, len(numbers)) for cluster in clusters]

    def _document_graphs(self) -> Graphs:
        indices = [at for kind in ORDER for at in self.indices[kind]]
        node = {at: number for number, at in enumerate(indices)}
        links = [
            RoleLink(node[index, event], role, node[index, entity])
            for index, annotation in self.documents.items()
            for event, role, entity in annotation.links
        ]
        document_of = [self.position[index] for index, _ in indices]
        clusters = self._initial_clusters(indices)
        return interaction_graphs(links, clusters, document_of, count=len(self.documents))
