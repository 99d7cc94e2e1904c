"""All that is kept of a chunk once it is clustered, so that its trees and vectors can go."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from torch import Tensor

from hgcn.annotation.entity_types import entity_type, noun_phrase
from hgcn.annotation.facts import Facts
from hgcn.annotation.name_parts import mention_name
from hgcn.annotation.names import Profile
from hgcn.annotation.stated import Stated, read_sentence
from hgcn.annotation.wording import Wording, entity_wording, event_wording
from hgcn.records.annotation import Annotation, Role
from hgcn.records.document import Kind
from hgcn.records.results import EntityType


class Link(NamedTuple):
    cluster: int  # from 0 in each chunk, a kind at a time
    confidence: float


class PredictedMention(NamedTuple):
    kind: Kind
    first_word: int
    last_word: int
    cluster: int
    confidence: float
    wording: Wording
    roles: tuple[tuple[Role, int], ...]  # each filler's place among the sentence's mentions
    type: EntityType | None = None  # going by its own words
    phrase: tuple[int, int] | None = None  # the first and last word
    stated: Stated = Stated()


def predicted_mentions(
    annotation: Annotation, links: list[Link]
) -> dict[int, list[PredictedMention]]:
    """By sentence, and there in the order of the mentions."""
    numbers, roles = defaultdict(list), defaultdict(list)
    for number, mention in enumerate(annotation.mentions):
        numbers[mention.sentence].append(number)
    for event, role, entity in annotation.links:
        roles[event].append((role, numbers[annotation.mentions[entity].sentence].index(entity)))
    places: dict[int, dict[int, int]] = defaultdict(dict)
    for sentence, here in numbers.items():
        # Where mentions nest, the shortest one owns the word.
        for place, n in sorted(
            enumerate(here), key=lambda p: -len(annotation.mentions[p[1]].words)
        ):
            if annotation.mentions[n].kind == "entity":
                places[sentence] |= dict.fromkeys(annotation.mentions[n].words, place)
    readings = {
        sentence: read_sentence(annotation, sentence, [annotation.mentions[n] for n in here])
        for sentence, here in numbers.items()
    }
    found = defaultdict(list)
    for number, (m, link) in enumerate(zip(annotation.mentions, links, strict=True)):
        common = m.kind, m.words[0], m.words[-1], link.cluster, round(link.confidence, 3)
        tree = annotation.trees[m.sentence]
        stated = next(readings[m.sentence])
        if m.kind == "event":
            clusters = [links[n].cluster for n in numbers[m.sentence]]
            wording = event_wording(annotation, m, places[m.sentence], clusters, stated.status)
            predicted = PredictedMention(*common, wording, tuple(roles[number]), stated=stated)
        else:
            name = mention_name(tree, m)
            own_type = name.type if name else entity_type(tree, m.head)
            wording = entity_wording(annotation, m, name)
            phrase = noun_phrase(tree, m)
            predicted = PredictedMention(*common, wording, (), own_type, phrase, stated)
        found[m.sentence].append(predicted)
    return found


@dataclass(frozen=True)
class Summary:
    """A chunk's clusters, which are numbered a kind at a time."""

    sizes: dict[Kind, list[int]]
    centres: dict[Kind, Tensor]  # mean mention vectors, which a whole story can do without
    facts: dict[Kind, list[Facts]]  # likewise
    profiles: dict[int, Profile]

    @property
    def count(self) -> int:
        return sum(map(len, self.sizes.values()))


class ChunkResult(NamedTuple):
    mentions: list[dict[int, list[PredictedMention]]]  # by passage and sentence
    summary: Summary
