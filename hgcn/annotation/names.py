"""What a story says of a named entity: its names, what it is, and who else is there."""

from collections import Counter
from typing import Literal, NamedTuple

from hgcn.annotation.people import FIELD, TITLES
from hgcn.records.annotation import AnnotatedMention, Annotation, Tree

Name = tuple[str, ...]
EntityType = Literal["person", "organisation", "place"]
_TYPES: dict[str, EntityType] = {
    "PERSON": "person",
    "ORG": "organisation",
    "GPE": "place",
    "LOC": "place",
}
_NOT_OF_THE_NAME = frozenset("the inc corp co ltd plc llc jr sr s".split())


class Profile(NamedTuple):
    name: Name
    short_forms: list[Name]
    types: dict[EntityType, int]
    traits: frozenset[str]  # a person's fields, or the region of a place
    context: tuple[str, ...]  # words of the names in the same documents

    @classmethod
    def of(cls, mentions: list[tuple[Annotation, AnnotatedMention]]) -> "Profile | None":
        """None unless the cluster has a name."""
        names: Counter[Name] = Counter()
        types: Counter[EntityType] = Counter()
        traits: set[str] = set()
        for annotation, mention in mentions:
            tree = annotation.trees[mention.sentence]
            entity_type = _TYPES.get(tree.ner_tags[mention.head])
            words = _name_around(tree, mention.head) if entity_type else range(0)
            if (
                entity_type
                and (name := _spelling(tree, words, entity_type))
                and _is_whole(tree, words, mention)
            ):
                names[name] += 1
                types[entity_type] += 1
                traits |= _region(tree, words) if entity_type == "place" else set()
            if entity_type in ("person", None):
                traits |= _fields(tree, mention.head)
        if not names:
            return None
        documents = {id(annotation): annotation for annotation, _ in mentions}.values()
        context = set().union(*(annotation.name_words for annotation in documents))
        name = _main_name(names)
        short_forms = [other for other in names if is_short_for(other, name)]
        return cls(name, short_forms, dict(types), frozenset(traits), tuple(context))


def _main_name(names: Counter[Name]) -> Name:
    """The name that accounts for most mentions, its short forms included."""

    def support(name: Name) -> tuple[int, int, Name]:
        covered = sum(count for other, count in names.items() if is_short_for(other, name))
        return covered + names[name], names[name], name

    return max(names, key=support)


def full_name(tree: Tree, mention: AnnotatedMention) -> Name:
    """A person's first and last name, or nothing."""
    if tree.ner_tags[mention.head] != "PERSON" or tree.tags[mention.head] != "NNP":
        return ()
    name = _spelling(tree, _name_around(tree, mention.head), "person")
    return name if len(name) > 1 else ()


def is_short_for(short: Name, long: Name) -> bool:
    """A first or last word, or initials: "Obama", "Ford" for Ford Motor, and "GM"."""
    initials = "".join(word[0] for word in long if word not in ("of", "and", "for"))
    return len(short) == 1 < len(long) and short[0] in (long[0], long[-1], initials)


def _name_around(tree: Tree, head: int) -> range:
    start, stop, types = head, head + 1, tree.ner_tags
    while start and types[start - 1] == types[head]:
        start -= 1
    while stop < len(types) and types[stop] == types[head]:
        stop += 1
    return range(start, stop)


def _spelling(tree: Tree, words: range, entity_type: EntityType) -> Name:
    spelt = ("".join(filter(str.isalnum, tree.words[word].lower())) for word in words)
    name = tuple(word for word in spelt if word and word not in _NOT_OF_THE_NAME)
    if entity_type != "person":
        return name
    name = tuple(word for word in name[:-1] if len(word) > 1 and word not in TITLES) + name[-1:]
    return name if len(name) < 3 else (name[0], name[-1])


def _is_whole(tree: Tree, words: range, mention: AnnotatedMention) -> bool:
    """In "the [Texas] Rangers", the mention is only a part of the name."""
    rest = (tree.words[word].lower().strip(".'") for word in words if word > mention.words[-1])
    return all(word in _NOT_OF_THE_NAME or not word.isalnum() for word in rest)


def _fields(tree: Tree, head: int) -> set[str]:
    near = [head, *tree.children(head, "compound", "nmod", "appos", "amod")]
    parent = tree.parents[head]
    if tree.relations[head] == "appos":
        near.append(parent)
    elif tree.relations[head] == "nsubj":
        near += tree.children(parent, "attr")
    return {FIELD[word] for n in near if (word := tree.words[n].lower()) in FIELD}


def _region(tree: Tree, words: range) -> set[str]:
    """The start of "Texas" in "Paris, Texas", so that "Tex." agrees. A list names no region."""
    after = words.stop + 1
    if tree.words[words.stop : after] != [","] or tree.ner_tags[after : after + 1] != ["GPE"]:
        return set()
    stop = _name_around(tree, after).stop
    is_list = "GPE" in tree.ner_tags[stop + 1 : stop + 3] and tree.words[stop] in (
        ",",
        "and",
        "or",
    )
    return set() if is_list else {tree.words[after].lower()[:3]}
