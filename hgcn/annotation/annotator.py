"""From a parsed document and its mentions, gold or detected, to heads, role links and E⁰."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Literal

from hgcn.annotation.entity_types import entity_type, fitting_role
from hgcn.annotation.roles import label_roles
from hgcn.annotation.within_document import cluster_within_document
from hgcn.records.annotation import (
    AnnotatedMention,
    Annotation,
    Argument,
    RoleLink,
    TokenSpan,
    Tree,
    head_word,
)
from hgcn.runtime.params import Params

RoleLabeller = Callable[[Tree, list[int]], list[list[Argument]]]


class AnnotateParams(Params):
    spacy_model: str
    roles: str
    pronouns: Literal["sentence", "document"]


class MentionAnnotator:
    def __init__(self, annotators: AnnotateParams) -> None:
        self._labeller = _labeller(annotators.roles)
        self._link_pronouns = annotators.pronouns == "sentence"  # or else the scorer does

    def __call__(self, parsed: Annotation, mention_spans: list[TokenSpan]) -> Annotation:
        """A copy of `parsed` with these mentions, and their heads, roles and E⁰."""
        trees = parsed.trees
        mentions = [
            AnnotatedMention(kind=kind, sentence=at, words=words, head=head_word(trees[at], words))
            for kind, at, words in mention_spans
        ]
        found = {
            "mentions": mentions,
            "links": link_roles(mentions, trees, self._labeller),
            "initial_clusters": cluster_within_document(
                mentions, trees, link_pronouns=self._link_pronouns
            ),
        }
        return parsed.model_copy(update=found)


def _labeller(name: str) -> RoleLabeller:
    if name == "parse":
        return label_roles
    from hgcn.annotation.bert_srl import BertSrl  # slow to import

    return BertSrl.load(name)


def link_roles(
    mentions: list[AnnotatedMention], trees: dict[int, Tree], labeller: RoleLabeller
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
                RoleLink(event, fitting, entity)
                for role, head in arguments
                for entity in _fillers(tree, head, entity_at)
                if (fitting := fitting_role(role, entity_type(tree, mentions[entity].head)))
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
        if not tree.words[word].isdigit() or tree.tags[head] == "CD":  # "Ann, 32," names one
            yield from _fillers(tree, word, entity_at)
