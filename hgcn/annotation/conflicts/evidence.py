"""What a rule sees of a mention, and the rules that serve both kinds."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

from hgcn.annotation.facts import Facts, mention_facts
from hgcn.annotation.name_parts import (
    fold,
    is_headline,
)
from hgcn.records.annotation import AnnotatedMention, Annotation, Tree


class Evidence(NamedTuple):
    """What the rules see of one mention."""

    annotation: Annotation
    mention: AnnotatedMention
    tree: Tree
    facts: Facts
    documents: dict[str, set[int]]  # those that hold each capitalised word, among all in view

    def sure(self, fact: str) -> frozenset[str]:
        """A name is in doubt where every word has a capital."""
        stated = self.facts[fact]
        return frozenset() if stated and is_headline(self.tree) else stated


class Rule(NamedTuple):
    value: Callable[[Evidence], Hashable]  # false where the rule has nothing to go by
    differ: Callable[[Any, Any], bool] = frozenset.isdisjoint


def gather(mentions: list[tuple[Annotation, AnnotatedMention]]) -> list[Evidence]:
    documents = _documents_by_word({id(a): a for a, _ in mentions}.values())
    return [
        Evidence(a, m, a.trees[m.sentence], mention_facts(a, m), documents) for a, m in mentions
    ]


def _documents_by_word(annotations: Iterable[Annotation]) -> dict[str, set[int]]:
    documents = defaultdict(set)
    for annotation in annotations:
        for word in {word for words in annotation.sentences for word in words}:
            if not word.islower():
                documents[fold(word)].add(id(annotation))
    return documents


def by_fact(fact: str) -> Rule:
    return Rule(lambda seen: seen.facts[fact])


def by_name(fact: str) -> Rule:
    return Rule(lambda seen: seen.sure(fact))


def by_strangers(fact: str, also: str) -> Rule:
    """Names that no document holds both of, as one would an alias, or a street and its town.

    The mentions must share no value of `also` either.
    """

    def value(seen: Evidence) -> frozenset[str | int]:
        if not (values := seen.sure(fact)):
            return values
        holders = (seen.documents.get(word, ()) for word in values)
        return frozenset[str | int]({id(seen.annotation)}).union(seen.facts[also], *holders)

    return Rule(value)


def two_sides(first: tuple[object, object], second: tuple[object, object]) -> bool:
    return first[0] == second[0] and first[1] != second[1]


def nothing_shared(first: tuple[object, frozenset], second: tuple[object, frozenset]) -> bool:
    """Of two that are comparable, by the first item."""
    return first[0] == second[0] and first[1].isdisjoint(second[1])


DATE_RULES = {fact: by_fact(fact) for fact in ("day", "month", "year", "time_scale")}
REGION_RULES = {fact: by_name(fact) for fact in ("state", "country")}
