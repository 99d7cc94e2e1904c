"""When two entity mentions plainly differ, names aside."""

import operator

from hgcn.annotation.conflicts.evidence import DATE_RULES, Evidence, Rule, by_fact, two_sides
from hgcn.annotation.entity_types import noun_type
from hgcn.annotation.lexicon import word_set
from hgcn.annotation.name_parts import is_group
from hgcn.annotation.pronouns import OF_ONE_PERSON, PRONOUN_GENDER, RELATIVE, YOU, I, as_pronoun
from hgcn.annotation.quantities import quantity_of, read_number
from hgcn.records.annotation import Tree

_QUOTED_WITHIN = 5  # sentences
_QUOTES = word_set("\" ' '' `` “ ” ‘")
_ROUNDING = 1.05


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


def _count(seen: Evidence) -> tuple[tuple[int, str], float] | None:
    """One document's "118 delegates" are not its "559 delegates"."""
    count = quantity_of(seen.tree, seen.mention.head)
    return (
        ((id(seen.annotation), seen.annotation.head_lemma(seen.mention)), count) if count else None
    )


def _two_counts(first: tuple[object, float], second: tuple[object, float]) -> bool:
    return first[0] == second[0] and _beyond_rounding(first[1], second[1])


ENTITY_RULES = {
    **{fact: by_fact(fact) for fact in ("gender", "weekday")},
    "narrator": Rule(_voice, two_sides),
    "one_person": Rule(_is_one_person, operator.ne),
    "several": Rule(_are_several, operator.ne),
    "amount": Rule(_amount, _beyond_rounding),
    "count": Rule(_count, _two_counts),
    **DATE_RULES,
}
