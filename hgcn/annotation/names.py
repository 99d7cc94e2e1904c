"""What a story says of a named entity: its names, what it is, and who else is there."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

from hgcn.annotation.entity_types import is_known_noun
from hgcn.annotation.facts import mention_facts
from hgcn.annotation.name_parts import Name, ProperName, fold, initials, mention_name, proper_name
from hgcn.annotation.people import FIELD
from hgcn.annotation.places import REGIONS
from hgcn.records.annotation import AnnotatedMention, Annotation, Tree
from hgcn.records.results import EntityType

_LINKED_TYPES = ("person", "organisation", "place")
_MARKS = ("gender", "middle_initials", "name_number")


class Profile(NamedTuple):
    name: Name  # a person's has no middle name
    short_forms: list[Name]
    types: dict[EntityType, int]
    traits: frozenset[str]  # a person's fields, or the region of a place
    context: tuple[str, ...]  # words of the names in the same documents
    marks: dict[str, str]  # facts on which two clusters must not differ, each by its usual value
    documents: tuple[str, ...]  # fingerprints

    @classmethod
    def of(cls, mentions: list[tuple[Annotation, AnnotatedMention]]) -> Profile | None:
        """None unless the cluster has a name."""
        read: dict[Name, list[ProperName]] = defaultdict(list)
        traits: dict[Name, set[str]] = defaultdict(set)
        defined: dict[Name, set[Name]] = defaultdict(set)
        fields: set[str] = set()
        for annotation, mention in mentions:
            tree = annotation.trees[mention.sentence]
            found = mention_name(tree, mention)
            is_unsure = not tree.ner_tags[mention.head] or tree.words[mention.head][:2].isupper()
            if found and (found.type in _LINKED_TYPES or is_unsure):
                key = (found.given[0], *found.family) if found.given else found.words
                read[key].append(found)
                traits[key] |= _region(tree, found.span) if found.type == "place" else set()
                defined[key] |= _defined_acronym(tree, found)
            if not found or found.type == "person":
                fields |= _fields(tree, mention.head)
        if not read:
            return None
        name, short_forms = _main_name(read)
        types = Counter(found.type for key in (name, *sorted(short_forms)) for found in read[key])
        del types["other"]  # the tagger missed the name
        marks = _usual_marks(mentions)
        if "gender" in marks:  # whatever the tagger makes of "Trump"
            types = Counter({"person": types.total()}) if types["person"] else types
        if len(name) > 1 and types["person"]:  # the father of a "Jr." is seldom marked
            marks["generation"] = _commonest(Counter(found.generation for found in read[name]))
        documents = {annotation.fingerprint: annotation for annotation, _ in mentions}
        return cls(
            name,
            sorted(short_forms | defined[name]),
            dict(types),
            frozenset(fields if types and _commonest(types) == "person" else traits[name]),
            tuple(sorted(set().union(*(own.name_words for own in documents.values())))),
            marks,
            tuple(documents),
        )


def _is_short_for(short: Name, long: Name, *, is_person: bool) -> bool:
    """As "Obama", "GM", and "Ford" for Ford Motor, but not "Iowa" for Iowa State University."""
    if not len(short) == 1 < len(long) or (short in REGIONS and not is_person):
        return False
    # The tagger takes many a person for a firm.
    may_be_surname = is_person or (
        len(long) == 2 and len(long[1]) > 3 and not is_known_noun(long[1])
    )
    return short[0] in (
        long[0],
        *long[-1:] * may_be_surname,
        *(() if is_person else initials(long)),
    )


def _commonest(counts: Counter[Any]) -> str:
    return max(sorted(counts), key=counts.__getitem__)


def _main_name(read: dict[Name, list[ProperName]]) -> tuple[Name, set[Name]]:
    """The name that accounts for most mentions, its short forms included, and those forms."""
    short_forms = {
        name: {
            other
            for other in read
            if _is_short_for(other, name, is_person=any(f.type == "person" for f in found))
        }
        for name, found in read.items()
    }

    def support(name: Name) -> tuple[int, int, Name]:
        return sum(len(read[n]) for n in (name, *short_forms[name])), len(read[name]), name

    name = max(read, key=support)
    return name, short_forms[name]


def _usual_marks(mentions: list[tuple[Annotation, AnnotatedMention]]) -> dict[str, str]:
    stated: dict[str, Counter[str]] = defaultdict(Counter)
    is_titled = False
    for mention in mentions:
        facts = mention_facts(*mention)
        for fact in filter(facts.get, _MARKS):
            stated[fact].update(facts[fact])
        is_titled |= bool(facts["gender"] and facts["person"])
    if not is_titled and stated["gender"].total() < 2:  # a lone pronoun may be linked wrongly
        del stated["gender"]
    return {fact: _commonest(values) for fact, values in stated.items()}


def _defined_acronym(tree: Tree, name: ProperName) -> set[Name]:
    """The "WEP" of "Westmoor Electric Power (WEP)", and no "(AP)" after a dateline."""
    after = tree.words[name.span.stop : name.span.stop + 3]
    if len(name.words) < 2 or after[::2] != ["(", ")"] or not after[1][:2].isupper():
        return set()
    short, letters = fold(after[1]), iter("".join(name.words))
    is_spelt = len(short) > 1 and short[0] == name.words[0][0] and all(c in letters for c in short)
    return {(short,)} if is_spelt else set()


def _fields(tree: Tree, head: int) -> set[str]:
    near = [head, *tree.children(head, "compound", "nmod", "appos", "amod")]
    parent = tree.parents[head]
    if tree.relations[head] == "appos":
        near.append(parent)
    elif tree.relations[head] == "nsubj":
        near += tree.children(parent, "attr")
    return {FIELD[word] for n in near if (word := tree.words[n].lower()) in FIELD}


def _region(tree: Tree, words: range) -> set[str]:
    """The "texas" of "Paris, Tex.". A list names no region."""
    after = words.stop + 1
    if tree.words[words.stop : after] != [","] or tree.ner_tags[after : after + 1] != ["GPE"]:
        return set()
    if not (region := proper_name(tree, after)):
        return set()
    stop = region.span.stop
    is_list = "GPE" in tree.ner_tags[stop + 1 : stop + 3] and tree.words[stop] in (",", "and", "or")
    return set() if is_list else {region.words[-1]}
