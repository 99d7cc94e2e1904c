"""All that is kept of a passage once it is clustered, so that its trees and vectors can go."""

from collections import defaultdict
from typing import NamedTuple

from hgcn.annotation.records import Annotation, PlacedMention, Role
from hgcn.clustering.part import Link
from hgcn.corpus.document import Kind

_PRONOUN, _COMMON, _PROPER = 0.01, 1.0, 3.0


class Finding(NamedTuple):
    kind: Kind
    first_word: int
    last_word: int
    cluster: int
    confidence: float
    naming: float  # how well its words would name its cluster
    roles: tuple[tuple[Role, int], ...]  # each filler's place among the sentence's findings


def findings_of(
    annotation: Annotation, links: list[Link], chances: list[float]
) -> dict[int, list[Finding]]:
    """By sentence, and there in the order of the mentions."""
    numbers, roles = defaultdict(list), defaultdict(list)
    for number, mention in enumerate(annotation.mentions):
        numbers[mention.sentence].append(number)
    for event, role, entity in annotation.links:
        roles[event].append((role, numbers[annotation.mentions[entity].sentence].index(entity)))
    found = defaultdict(list)
    for number, (m, link, chance) in enumerate(
        zip(annotation.mentions, links, chances, strict=True)
    ):
        sureness, naming = round(link.confidence * chance, 3), _naming(annotation, m)
        found[m.sentence].append(
            Finding(
                m.kind,
                m.words[0],
                m.words[-1],
                link.cluster,
                sureness,
                naming,
                tuple(roles[number]),
            )
        )
    return found


def _naming(annotation: Annotation, mention: PlacedMention) -> float:
    tags = annotation.trees[mention.sentence].tags
    if tags[mention.head].startswith(("PRP", "W", "DT")):
        return _PRONOUN
    if mention.kind == "entity" and tags[mention.head].startswith("NNP"):
        return _PROPER / (2 if tags[mention.words[0]] == "IN" else 1)
    return _COMMON
