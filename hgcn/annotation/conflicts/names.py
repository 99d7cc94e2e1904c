"""When the names in two entity mentions plainly differ."""

import re
from collections.abc import Callable, Hashable

from hgcn.annotation.conflicts.evidence import (
    REGION_RULES,
    Evidence,
    Rule,
    by_fact,
    by_name,
    by_strangers,
    nothing_shared,
    two_sides,
)
from hgcn.annotation.facts import name_values
from hgcn.annotation.lexicon import word_set
from hgcn.annotation.name_parts import (
    LINKING_WORDS,
    Name,
    fold,
    given_forms,
    is_headline,
    proper_name,
    spellings,
)
from hgcn.annotation.people import TITLES

_QUALIFIERS = word_set("North South East West Northern Southern New White Upper Lower")
_MODIFIERS = ("compound", "amod", "poss", "nmod")
_BROAD_PEOPLES = ("afri", "arab", "asia", "cent", "euro", "west")  # "the Italian firm" is European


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


def _namesake(seen: Evidence) -> tuple[str, frozenset[str]] | None:
    """A name's last word, and the initials before it: "Croke Park" is not "Phoenix Park".

    This holds whatever the tagger takes the name for.
    """
    mention = seen.mention
    if not seen.sure("name") or not (name := proper_name(seen.tree, mention.head, mention.words)):
        return None
    if name.span[-2:][0] not in mention.words:  # "San Diego's [Jackson]", tagged as one name
        return None
    words = [word for word in name.words if word not in LINKING_WORDS and word not in TITLES]
    letters = frozenset(form[0] for word in words[:-1] for form in given_forms(word))
    return (words[-1], letters) if letters else None


def _sort(seen: Evidence) -> tuple[str, frozenset[str]] | None:
    """A person's full name, a place or an organisation, or a date. With the words of the name."""
    facts, words = seen.facts, seen.sure("name")
    if seen.tree.words[seen.mention.head].startswith("@"):
        return None  # an account may be anyone's
    if seen.sure("surname"):
        return "person", words
    is_place = facts["state"] or facts["country"] or seen.tree.ner_tags[seen.mention.head] == "GPE"
    if words and (is_place or facts["organisation"]):
        return "body", words  # a town may stand for its team, or a country for its government
    return ("date", words) if facts["year"] or facts["month"] or facts["weekday"] else None


def _two_sorts(first: tuple[str, frozenset[str]], second: tuple[str, frozenset[str]]) -> bool:
    """A shared word means that the tagger has erred on one."""
    return first[0] != second[0] and first[1].isdisjoint(second[1])


def _tagged_near(seen: Evidence, ner_tag: str) -> list[int]:
    """Among the head of a description and its modifiers."""
    tree, head = seen.tree, seen.mention.head
    if seen.facts["name"] or is_headline(tree):
        return []
    return [w for w in (head, *tree.children(head, *_MODIFIERS)) if tree.ner_tags[w] == ner_tag]


def _owner(seen: Evidence) -> tuple[str, frozenset[str]] | None:
    """The "Obama administration" and the "Trump administration"."""
    names = (proper_name(seen.tree, word) for word in _tagged_near(seen, "PERSON"))
    values = frozenset[str]().union(*(name_values(name) for name in names if name))
    return (seen.annotation.head_lemma(seen.mention), values) if values else None


def _people(seen: Evidence) -> tuple[str, frozenset[str]] | None:
    """The "Cuban people" and the "American people", or "Democrats" and "Republicans"."""
    words = _tagged_near(seen, "NORP")
    stems = frozenset(fold(seen.tree.words[word])[:4].replace("dems", "demo") for word in words)
    if not stems or not stems.isdisjoint(_BROAD_PEOPLES):
        return None
    return "" if seen.mention.head in words else seen.annotation.head_lemma(seen.mention), stems


NAME_RULES = {
    "person": Rule(_person, _two_people),
    **{fact: by_name(fact) for fact in ("given_name", "initial", "middle_initials", "surname")},
    **{fact: by_fact(fact) for fact in ("generation", "name_number", "name_gender")},
    "junior": Rule(_generation, two_sides),
    **REGION_RULES,
    "organisation": Rule(_words_of("organisation"), _each_has_its_own_word),
    "qualified_name": Rule(_qualified, two_sides),
    "town": Rule(_words_of("town"), _each_has_its_own_word),
    "namesakes": Rule(_namesake, nothing_shared),
    "sorts": Rule(_sort, _two_sorts),
    "owner": Rule(_owner, nothing_shared),
    "people": Rule(_people, nothing_shared),
    "unrelated_names": by_strangers("name", "name"),
}
