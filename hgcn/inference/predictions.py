"""All that is kept of a chunk once it is clustered, so that its trees and vectors can go."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from torch import Tensor

from hgcn.annotation.entity_types import entity_type, noun_phrase
from hgcn.annotation.names import Profile
from hgcn.records.annotation import AnnotatedMention, Annotation, Role
from hgcn.records.document import Kind
from hgcn.records.results import EntityType

_PRONOUN, _COMMON, _PROPER = 0.01, 1.0, 3.0


class Link(NamedTuple):
    cluster: int  # from 0 in each chunk, a kind at a time
    confidence: float


class PredictedMention(NamedTuple):
    kind: Kind
    first_word: int
    last_word: int
    cluster: int
    confidence: float
    naming: float  # how well its words would name its cluster
    roles: tuple[tuple[Role, int], ...]  # each filler's place among the sentence's mentions
    type: EntityType | None = None  # going by its own words
    phrase: tuple[int, int] | None = None  # the first and last word


def predicted_mentions(
    annotation: Annotation, links: list[Link], probabilities: list[float]
) -> dict[int, list[PredictedMention]]:
    """By sentence, and there in the order of the mentions."""
    numbers, roles = defaultdict(list), defaultdict(list)
    for number, mention in enumerate(annotation.mentions):
        numbers[mention.sentence].append(number)
    for event, role, entity in annotation.links:
        roles[event].append((role, numbers[annotation.mentions[entity].sentence].index(entity)))
    found = defaultdict(list)
    for number, (m, link, probability) in enumerate(
        zip(annotation.mentions, links, probabilities, strict=True)
    ):
        confidence, naming = round(link.confidence * probability, 3), _naming(annotation, m)
        tree, is_entity = annotation.trees[m.sentence], m.kind == "entity"
        found[m.sentence].append(
            PredictedMention(
                m.kind,
                m.words[0],
                m.words[-1],
                link.cluster,
                confidence,
                naming,
                tuple(roles[number]),
                entity_type(tree, m.head) if is_entity else None,
                noun_phrase(tree, m) if is_entity else None,
            )
        )
    return found


def _naming(annotation: Annotation, mention: AnnotatedMention) -> float:
    tags = annotation.trees[mention.sentence].tags
    if tags[mention.head].startswith(("PRP", "W", "DT")):
        return _PRONOUN
    if mention.kind == "entity" and tags[mention.head].startswith("NNP"):
        return _PROPER / (2 if tags[mention.words[0]] == "IN" else 1)
    return _COMMON


@dataclass(frozen=True)
class Summary:
    """A chunk's clusters, which are numbered a kind at a time."""

    sizes: dict[Kind, list[int]]
    centres: dict[Kind, Tensor]  # mean mention vectors, which a whole story can do without
    profiles: dict[int, Profile]

    @property
    def count(self) -> int:
        return sum(map(len, self.sizes.values()))


class ChunkResult(NamedTuple):
    mentions: list[dict[int, list[PredictedMention]]]  # by passage and sentence
    summary: Summary
