"""From a parsed document and its mentions, be they gold, given or detected, to an `Annotation`."""

from hgcn.annotation.heads import head_word
from hgcn.annotation.params import Annotators
from hgcn.annotation.records import Annotation, Mark, PlacedMention
from hgcn.annotation.role_links import RoleLabeller, link_roles
from hgcn.annotation.roles import label_roles
from hgcn.annotation.within_document import cluster_within_document


class Linker:
    def __init__(self, annotators: Annotators) -> None:
        self._labeller = _labeller(annotators.roles)
        self._across_sentences = annotators.pronouns == "document"

    def __call__(self, parsed: Annotation, marks: list[Mark]) -> Annotation:
        """A copy of `parsed` with these mentions, and their heads, roles and E⁰."""
        trees = parsed.trees
        mentions = [
            PlacedMention(kind=kind, sentence=at, words=words, head=head_word(trees[at], words))
            for kind, at, words in marks
        ]
        found = {
            "mentions": mentions,
            "links": link_roles(mentions, trees, self._labeller),
            "initial_clusters": cluster_within_document(
                mentions, trees, across_sentences=self._across_sentences
            ),
        }
        return parsed.model_copy(update=found)


def _labeller(name: str) -> RoleLabeller:
    if name == "parse":
        return label_roles
    from hgcn.annotation.bert_srl import BertSrl  # slow to import

    return BertSrl.load(name)
