"""Pairs of mentions that plainly differ, however alike their vectors are."""

import torch
from torch import Tensor

from hgcn.annotation.entity import Entity
from hgcn.annotation.records import Annotation, PlacedMention
from hgcn.corpus.document import Kind
from hgcn.naming.profiles import full_name

_WEEKDAYS = frozenset("monday tuesday wednesday thursday friday saturday sunday".split())
_REPORTING = ("say", "tell", "add")
_STEM = 4  # letters, so that a misspelt name still agrees


def find_conflicts(kind: Kind, mentions: list[tuple[Annotation, PlacedMention]]) -> Tensor:
    """(mentions, mentions)."""
    return _event_conflicts(mentions) if kind == "event" else _entity_conflicts(mentions)


def _event_conflicts(mentions: list[tuple[Annotation, PlacedMention]]) -> Tensor:
    """Each "said" of one document reports another statement."""
    documents = torch.tensor([id(annotation) for annotation, _ in mentions])
    says = torch.tensor([a.head_lemma(m) in _REPORTING for a, m in mentions], dtype=torch.bool)
    return (says.outer(says) & (documents[:, None] == documents)).fill_diagonal_(False)


def _entity_conflicts(mentions: list[tuple[Annotation, PlacedMention]]) -> Tensor:
    """Two people's full names, "he" and "she", or two days of the week."""
    conflicts = torch.zeros(len(mentions), len(mentions), dtype=torch.bool)
    for facts in zip(*(_facts(*mention) for mention in mentions), strict=True):
        if values := sorted(set().union(*facts)):
            table = torch.tensor([[value in own for value in values] for own in facts]).float()
            conflicts |= table.any(1).outer(table.any(1)) & (table @ table.T == 0)
    return conflicts


def _facts(annotation: Annotation, mention: PlacedMention) -> list[set[str]]:
    """Two mentions conflict if both state one of these, and share no value of it."""
    entity = Entity(0, mention, annotation.trees[mention.sentence])
    return [
        {word[:_STEM] for word in full_name(entity.tree, mention)},
        {entity.gender} if entity.gender else set(),
        set(_WEEKDAYS.intersection(entity.words)),
    ]
