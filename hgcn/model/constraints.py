"""Pairs of mentions that plainly differ, however alike their vectors are."""

from dataclasses import dataclass

import torch
from torch import Tensor

from hgcn.annotation.entity import Entity
from hgcn.annotation.names import full_name
from hgcn.records.annotation import AnnotatedMention, Annotation
from hgcn.records.document import Kind

_WEEKDAYS = frozenset("monday tuesday wednesday thursday friday saturday sunday".split())
_REPORTING = ("say", "tell", "add")
_STEM = 4  # letters, so that a misspelt name still agrees


@dataclass(frozen=True)
class Conflicts:
    fixed: Tensor  # (mentions, mentions)
    speakers: Tensor  # (2, L): a reporting event, and the entity that speaks

    @classmethod
    def of(
        cls, kind: Kind, mentions: list[tuple[Annotation, AnnotatedMention]], agents: Tensor
    ) -> "Conflicts":
        """`agents` is (2, L): a mention, and the one of the other kind that Arg0 links it to."""
        if kind == "entity":
            return cls(_entity_conflicts(mentions), agents[:, :0])
        # Each "said" of one document reports another statement.
        documents = torch.tensor([id(annotation) for annotation, _ in mentions])
        says = torch.tensor([a.head_lemma(m) in _REPORTING for a, m in mentions], dtype=torch.bool)
        repeated = (says.outer(says) & (documents[:, None] == documents)).fill_diagonal_(False)
        return cls(repeated, agents[:, says[agents[0]]])

    def under(self, others: Tensor) -> Tensor:
        """The pairs in conflict, given the other kind's clusters: speakers too must agree."""
        events, entities = self.speakers
        speakers, columns = others[entities].unique(return_inverse=True)
        table = self.fixed.new_zeros(len(self.fixed), len(speakers))
        table[events, columns] = True
        return self.fixed | _disagree(table)


def _disagree(table: Tensor) -> Tensor:
    """From the values that each mention states, the pairs that both state some and share none."""
    return table.any(1).outer(table.any(1)) & (table.float() @ table.float().T == 0)


def _entity_conflicts(mentions: list[tuple[Annotation, AnnotatedMention]]) -> Tensor:
    """Two people's full names, "he" and "she", or two days of the week."""
    conflicts = torch.zeros(len(mentions), len(mentions), dtype=torch.bool)
    for facts in zip(*(_facts(*mention) for mention in mentions), strict=True):
        if values := sorted(set().union(*facts)):
            conflicts |= _disagree(torch.tensor([[v in own for v in values] for own in facts]))
    return conflicts


def _facts(annotation: Annotation, mention: AnnotatedMention) -> list[set[str]]:
    entity = Entity(0, mention, annotation.trees[mention.sentence])
    return [
        {word[:_STEM] for word in full_name(entity.tree, mention)},
        {entity.gender} if entity.gender else set(),
        set(_WEEKDAYS.intersection(entity.words)),
    ]
