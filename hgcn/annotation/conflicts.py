"""The rules by which two mentions plainly differ. docs/names.md has the error rate of each."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

from hgcn.annotation.facts import WEEKDAYS, Facts, mention_facts
from hgcn.annotation.lexicon import REPORTING, word_set
from hgcn.annotation.name_parts import (
    LINKING_WORDS,
    Name,
    fold,
    is_headline,
    proper_name,
    spellings,
)
from hgcn.records.annotation import AnnotatedMention, Annotation
from hgcn.records.document import Kind

# "Win" and "lose", like "buy" and "sell", may tell of one event.
_OPPOSITES = (
    "convict conviction/acquit acquittal exonerate",
    "approve approval accept ratify/reject rejection veto",
    "confirm admit/deny denial",
    "rise increase/fall decrease",
    "hire/sack dismiss",
    "arrest detain/free release",
    "uphold/overturn",
    "open reopen/close shut",
)
_SIDES = {
    lemma: (number, side)
    for number, pair in enumerate(_OPPOSITES)
    for side, lemmas in enumerate(pair.split("/"))
    for lemma in lemmas.split()
}
_RESTATED_WITHIN = 3  # sentences
_QUOTED_WITHIN = 5  # sentences
_QUOTES = word_set("\" ' '' `` “ ” ‘")
_FIRST_PERSON, _THIRD_PERSON = word_set("i me my myself"), word_set("he him his she her")
_AROUND_MIDNIGHT = word_set("night overnight midnight morning early late evening a.m. p.m. local")


class Evidence(NamedTuple):
    """What the rules see of one mention."""

    annotation: Annotation
    mention: AnnotatedMention
    facts: Facts
    documents: dict[str, set[int]]  # those that hold each capitalised word, among all in view

    def sure(self, fact: str) -> frozenset[str]:
        """A name is in doubt where every word has a capital."""
        stated = self.facts[fact]
        return (
            frozenset()
            if stated and is_headline(self.annotation.trees[self.mention.sentence])
            else stated
        )


class Rule(NamedTuple):
    value: Callable[[Evidence], Hashable]  # false where the rule has nothing to go by
    differ: Callable[[Any, Any], bool] = frozenset.isdisjoint


def gather(mentions: list[tuple[Annotation, AnnotatedMention]]) -> list[Evidence]:
    documents = _documents_by_word({id(a): a for a, _ in mentions}.values())
    return [Evidence(a, m, mention_facts(a, m), documents) for a, m in mentions]


def _documents_by_word(annotations: Iterable[Annotation]) -> dict[str, set[int]]:
    documents = defaultdict(set)
    for annotation in annotations:
        for word in {word for words in annotation.sentences for word in words}:
            if not word.islower():
                documents[fold(word)].add(id(annotation))
    return documents


def _stated(fact: str) -> Rule:
    return Rule(lambda seen: seen.facts[fact])


def _named(fact: str) -> Rule:
    return Rule(lambda seen: seen.sure(fact))


def _strangers(fact: str, also: str) -> Rule:
    """Names that no document holds both of, as one would an alias, or a street and its town.

    The mentions must share no value of `also` either.
    """

    def value(seen: Evidence) -> frozenset[str | int]:
        if not (values := seen.sure(fact)):
            return values
        holders = (seen.documents.get(word, ()) for word in values)
        return frozenset[str | int]({id(seen.annotation)}).union(seen.facts[also], *holders)

    return Rule(value)


def _words_of(fact: str) -> Callable[[Evidence], Hashable]:
    def value(seen: Evidence) -> tuple[Name, frozenset[str], bool] | None:
        mention, tree = seen.mention, seen.annotation.trees[seen.mention.sentence]
        if not seen.sure(fact) or not (name := proper_name(tree, mention.head, mention.words)):
            return None
        if fact == "town" and tree.ner_tags[mention.head] != "GPE":
            return None
        is_acronym = len(name.words) == 1 and tree.words[mention.head][:2].isupper()
        return (
            tuple(w for w in name.words if w not in LINKING_WORDS),
            seen.facts["name"],
            is_acronym,
        )

    return value


def _each_has_its_own_word(
    first: tuple[Name, frozenset[str], bool], second: tuple[Name, frozenset[str], bool]
) -> bool:
    """The "Bank of Kelby" and "Bank of Corvo". An acronym may stand for words in any language."""
    return first[2] == second[2] and not any(
        all(not spellings(word).isdisjoint(other[1]) for word in one[0])
        for one, other in ((first, second), (second, first))
    )


def _days(seen: Evidence) -> frozenset[int]:
    """With half a day to each side, where it may have been another day by another clock."""
    days = [2 * WEEKDAYS.index(day) for day in seen.facts["weekday"]]
    words = seen.annotation.sentences[seen.mention.sentence] if days else ()
    reach = 0 if _AROUND_MIDNIGHT.isdisjoint(words) else 2
    return frozenset((day + shift) % 14 for day in days for shift in (-reach, 0, reach))


def _people_in(role: str, *, same_lemma: bool) -> Rule:
    """Those of "A met B" and "B met A" share a name, and so do not differ."""

    def value(seen: Evidence) -> tuple[str, frozenset[str]] | None:
        mention, tree = seen.mention, seen.annotation.trees[seen.mention.sentence]
        if not seen.sure(f"{role}_person") or not tree.tags[mention.head].startswith("V"):
            return None
        return tree.lemmas[mention.head] if same_lemma else "", seen.facts["name"]

    return Rule(
        value, lambda first, second: first[0] == second[0] and first[1].isdisjoint(second[1])
    )


def _person(seen: Evidence) -> tuple[frozenset[str], frozenset[str] | None] | None:
    """With, for a name of one word, the surnames that follow that word in its document."""
    if not (values := seen.sure("person")):
        return None
    if seen.facts["surname"]:
        return values, None
    word = seen.annotation.sentences[seen.mention.sentence][seen.mention.head]
    after = re.findall(rf"{re.escape(word)} (?:\w\. )?(\w+)", seen.annotation.text)
    return values, frozenset(fold(other) for other in after if not other.islower())


def _two_people(*pair: tuple[frozenset[str], frozenset[str] | None]) -> bool:
    """Not so "Steve" and "Jobs", where a document says "Steve Jobs"."""
    (first, after_first), (second, after_second) = pair
    if after_first is None or after_second is None:
        return first.isdisjoint(second)
    return first.isdisjoint(second | after_second) and second.isdisjoint(after_first)


def _generation(seen: Evidence) -> tuple[int, bool] | None:
    """A document that gives one full name with "Jr." and one without speaks of two people."""
    return (id(seen.annotation), bool(seen.facts["generation"])) if seen.sure("surname") else None


def _two_sides(first: tuple[int, int], second: tuple[int, int]) -> bool:
    return first[0] == second[0] and first[1] != second[1]


def _outcome(seen: Evidence) -> tuple[int, int] | None:
    tree, head = seen.annotation.trees[seen.mention.sentence], seen.mention.head
    return None if tree.children(head, "neg") else _SIDES.get(tree.lemmas[head])


def _statement(seen: Evidence) -> tuple[int, int] | None:
    is_reporting = seen.annotation.head_lemma(seen.mention) in REPORTING
    return (id(seen.annotation), seen.mention.sentence) if is_reporting else None


def _far_apart(first: tuple[int, int], second: tuple[int, int]) -> bool:
    """Each "said" of a document reports another statement, unless it spells out a recent one."""
    return first[0] == second[0] and abs(first[1] - second[1]) > _RESTATED_WITHIN


def _voice(seen: Evidence) -> tuple[int, bool] | None:
    """An "I" far from any quotation mark is the narrator, who is never "he" or "she"."""
    sentences, at = seen.annotation.sentences, seen.mention.sentence
    word = sentences[at][seen.mention.head].lower()
    near = sentences[max(at - _QUOTED_WITHIN, 0) : at + _QUOTED_WITHIN + 1]
    is_narrator = word in _FIRST_PERSON and not any(_QUOTES.intersection(words) for words in near)
    return (id(seen.annotation), is_narrator) if is_narrator or word in _THIRD_PERSON else None


_DATES = {fact: _stated(fact) for fact in ("day", "month", "year", "time_scale")}
_REGIONS = {fact: _named(fact) for fact in ("state", "country")}
RULES: dict[Kind, dict[str, Rule]] = {
    "entity": {
        "person": Rule(_person, _two_people),
        **{fact: _named(fact) for fact in ("given_name", "initial", "middle_initials", "surname")},
        **{fact: _stated(fact) for fact in ("generation", "gender", "name_number", "weekday")},
        "junior": Rule(_generation, _two_sides),
        "name_gender": _stated("name_gender"),
        "narrator": Rule(_voice, lambda one, other: one[0] == other[0] and one[1] != other[1]),
        **_DATES,
        **_REGIONS,
        "organisation": Rule(_words_of("organisation"), _each_has_its_own_word),
        "town": Rule(_words_of("town"), _each_has_its_own_word),
        "unrelated_names": _strangers("name", "name"),
    },
    "event": {
        "weekday": Rule(_days),
        **_DATES,
        **_REGIONS,
        "opposites": Rule(_outcome, _two_sides),
        "statements": Rule(_statement, _far_apart),
        "unrelated_towns": _strangers("town", "town"),
        "arg0_person": _people_in("arg0", same_lemma=False),
        "arg1_person": _people_in("arg1", same_lemma=True),
        "unrelated_arg0": _strangers("arg0_name", "name"),
        "unrelated_arg1": _strangers("arg1_name", "name"),
    },
}
