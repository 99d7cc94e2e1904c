"""When two entity mentions plainly differ."""

import operator
import re
from collections.abc import Callable, Hashable

from hgcn.annotation.conflicts.evidence import (
    DATE_RULES,
    REGION_RULES,
    Evidence,
    Rule,
    by_fact,
    by_name,
    by_strangers,
    two_sides,
)
from hgcn.annotation.entity_types import noun_type
from hgcn.annotation.lexicon import word_set
from hgcn.annotation.name_parts import (
    LINKING_WORDS,
    Name,
    fold,
    is_group,
    proper_name,
    spellings,
)
from hgcn.annotation.pronouns import OF_ONE_PERSON, PRONOUN_GENDER, RELATIVE, YOU, I, as_pronoun
from hgcn.annotation.quantities import quantity_of, read_number
from hgcn.records.annotation import Tree

_QUOTED_WITHIN = 5  # sentences
_QUOTES = word_set("\" ' '' `` “ ” ‘")
_ROUNDING = 1.05
_QUALIFIERS = word_set("North South East West Northern Southern New White Upper Lower")


def _words_of(fact: str) -> Callable[[Evidence], Hashable]:
    def value(seen: Evidence) -> tuple[Name, frozenset[str], bool] | None:
        mention, tree = seen.mention, seen.tree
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


def _qualified(seen: Evidence) -> tuple[str, str] | None:
    """The "White House" is not the "House", nor "North Charleston" the town of "Charleston"."""
    words, head = seen.tree.words, seen.mention.head
    if not seen.tree.tags[head].startswith("NNP") or seen.facts["person"]:
        return None
    return words[head], words[head - 1] if head and words[head - 1] in _QUALIFIERS else ""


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


def _voice(seen: Evidence) -> tuple[int, bool] | None:
    """An "I" far from any quotation mark is the narrator, who is never "he" or "she"."""
    sentences, at = seen.annotation.sentences, seen.mention.sentence
    word = sentences[at][seen.mention.head].lower()
    if word not in I:
        return (id(seen.annotation), False) if word in PRONOUN_GENDER else None
    near = sentences[max(at - _QUOTED_WITHIN, 0) : at + _QUOTED_WITHIN + 1]
    return (id(seen.annotation), True) if all(map(_QUOTES.isdisjoint, near)) else None


def _is_one_person(seen: Evidence) -> tuple[bool] | None:
    """Only where the words leave no doubt, as the tagger confuses people, firms and towns."""
    tree, head = seen.tree, seen.mention.head
    word, tag = tree.words[head], tree.tags[head]
    if is_group(tree, seen.mention):
        return None
    if pronoun := as_pronoun(word, tag):
        is_open = pronoun in YOU or pronoun in RELATIVE or tag.startswith("W")
        return None if is_open else (pronoun in OF_ONE_PERSON,)
    if seen.sure("person"):
        return (True,) if seen.facts["name_gender"] else None
    is_thing = noun_type(tree.lemmas[head]) in ("organisation", "place")
    return (False,) if _is_plural(tree, head) or is_thing or seen.sure("country") else None


def _is_plural(tree: Tree, word: int) -> bool:
    written = tree.words[word]
    return tree.tags[word] == "NNS" and written.islower() and written != tree.lemmas[word]


def _are_several(seen: Evidence) -> tuple[bool] | None:
    """The "suspects" are neither "the suspect" nor anyone with a full name."""
    tree, head = seen.tree, seen.mention.head
    if is_group(tree, seen.mention):
        return None
    if noun_type(tree.lemmas[head]) != "person":
        return (False,) if seen.sure("surname") else None
    is_one = tree.tags[head] == "NN" and tree.relations[head] != "compound"  # "refugee camps"
    return (not is_one,) if is_one or _is_plural(tree, head) else None


def _amount(seen: Evidence) -> float | None:
    """A sum of money, a share or a reading. A count of people may rise from report to report."""
    tree, head = seen.tree, seen.mention.head
    if tree.ner_tags[head] in ("MONEY", "PERCENT"):
        return quantity_of(tree, head)
    is_reading = "." in tree.words[head] and tree.ner_tags[head] != "TIME"
    return read_number([tree.words[head]]) if is_reading else None


def _beyond_rounding(first: float, second: float) -> bool:
    return max(first, second) > _ROUNDING * min(first, second)


ENTITY_RULES = {
    "person": Rule(_person, _two_people),
    **{fact: by_name(fact) for fact in ("given_name", "initial", "middle_initials", "surname")},
    **{fact: by_fact(fact) for fact in ("generation", "gender", "name_number", "weekday")},
    "junior": Rule(_generation, two_sides),
    "name_gender": by_fact("name_gender"),
    "narrator": Rule(_voice, two_sides),
    "one_person": Rule(_is_one_person, operator.ne),
    "several": Rule(_are_several, operator.ne),
    "amount": Rule(_amount, _beyond_rounding),
    **DATE_RULES,
    **REGION_RULES,
    "organisation": Rule(_words_of("organisation"), _each_has_its_own_word),
    "qualified_name": Rule(_qualified, two_sides),
    "town": Rule(_words_of("town"), _each_has_its_own_word),
    "unrelated_names": by_strangers("name", "name"),
}
