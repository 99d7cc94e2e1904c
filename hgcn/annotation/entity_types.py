"""What sort of thing an entity mention is, and the noun phrase around it."""

from hgcn.annotation.lexicon import TIME_NOUNS, word_set
from hgcn.annotation.people import NAME_GENDER, PERSON_NOUNS
from hgcn.annotation.pronouns import OF_ONE_PERSON, YOU
from hgcn.records.annotation import AnnotatedMention, Role, Tree
from hgcn.records.results import EntityType

_OF_NER: dict[str, EntityType] = {
    "PERSON": "person",
    "ORG": "organisation",
    **dict.fromkeys(("GPE", "LOC", "FAC"), "place"),
    **dict.fromkeys(("DATE", "TIME"), "time"),
    **dict.fromkeys(("MONEY", "PERCENT", "QUANTITY", "CARDINAL"), "quantity"),
}
_MISFITS: dict[Role, tuple[EntityType, ...]] = {
    "time": ("person", "organisation", "place"),
    "location": ("person", "quantity"),
}
_PERSONAL = OF_ONE_PERSON | YOU | {"who", "whom"}
_PEOPLE = (PERSON_NOUNS - NAME_GENDER.keys()) | word_set(
    """people someone anyone everyone nobody citizen civilian voter protester demonstrator member
    supporter patient hostage refugee migrant prisoner inmate parent relative customer tourist
    investigator survivor rescuer attacker militant rebel troop kid son deputy aide fan adviser
    advisor observer critic opponent activist expert immigrant speaker host colleague guard agent"""
)
_ORGANISATIONS = word_set(
    """administration agency airline army association authority bank board business cabinet charity
    club coalition commission committee company corporation council court department firm
    government group institute jury maker manufacturer military ministry navy newspaper
    organisation organization parliament party police regulator team union university"""
)
_PLACES = word_set(
    """airport apartment area avenue beach border bridge building capital city coast country county
    district highway home hospital hotel house island jail nation neighborhood neighbourhood park
    prison province region river road room school site state station store street suburb town
    village"""
)
_OF_TOWNS = word_set("mayor council resident police town city village")
_IN_PEOPLE = word_set("believe confide confidence faith interest interested trust rein")
_NOUNS: dict[EntityType, frozenset[str] | set[str]] = {
    "time": TIME_NOUNS,
    "person": _PEOPLE,
    "organisation": _ORGANISATIONS,
    "place": _PLACES,
}
_TYPE_OF_NOUN = {noun: sort for sort, nouns in reversed(_NOUNS.items()) for noun in nouns}


def noun_type(word: str) -> EntityType | None:
    return _TYPE_OF_NOUN.get(word)


def is_known_noun(word: str) -> bool:
    return word in _TYPE_OF_NOUN


def entity_type(tree: Tree, head: int) -> EntityType:
    """Going by this word alone, so "it" and "they" are `other`."""
    if tree.tags[head].startswith(("PRP", "W")):
        return "person" if tree.words[head].lower() in _PERSONAL else "other"
    if tree.words[head].lower().endswith(("old", "olds")) and tree.ner_tags[head] == "DATE":
        return "person"  # "the 32-year-old"
    if tree.ner_tags[head] == "NORP" and tree.tags[head].startswith("NN"):
        return "person"
    of_noun = noun_type(tree.lemmas[head])
    of_ner = _OF_NER.get(tree.ner_tags[head])
    if tree.tags[head].startswith("NNP"):
        if of_ner in ("person", None) and not of_noun and _stands_as_place(tree, head):
            return "place"
        return of_ner or of_noun or "other"
    return of_noun or of_ner or "other"


def _stands_as_place(tree: Tree, word: int) -> bool:
    """The tagger takes a town that it has never seen for a surname."""
    parent, relation = tree.parents[word], tree.relations[word]
    if tree.children(word, "compound") or tree.words[word].lower() in NAME_GENDER:
        return False
    if relation in ("conj", "appos") and tree.tags[parent] == "NNP":
        return entity_type(tree, parent) == "place"
    if relation == "pobj":
        preposition, governor = tree.lemmas[parent], tree.lemmas[tree.parents[parent]]
        if preposition == "of":
            return governor in _OF_TOWNS
        return preposition in ("in", "near", "off", "outside") and governor not in _IN_PEOPLE
    return any(after.lower() in _OF_TOWNS for after in tree.lemmas[word + 1 : word + 2])


def fitting_role(role: Role, filler: EntityType | None) -> Role | None:
    """A time can only say when, whatever the parse makes of "killed Monday"."""
    if filler == "time":
        return "time"
    return None if filler in _MISFITS.get(role, ()) else role


def noun_phrase(tree: Tree, mention: AnnotatedMention) -> tuple[int, int]:
    """The first and last word of the mention with its modifiers, up to a comma or a bracket."""
    inside, pending = {mention.head}, [mention.head]
    while pending:
        word = pending.pop()
        beside = ("conj", "cc", "appos", "preconj") if word == mention.head else ()
        found = [child for child in tree.children(word) if tree.relations[child] not in beside]
        if word == mention.head:
            found = [child for child in found if tree.relations[child] != "case"]
        inside.update(found)
        pending += found
    first, last = mention.words[0], mention.words[-1]
    while first - 1 in inside:
        first -= 1
    while last + 1 in inside and tree.words[last + 1] not in tuple(",;:(—"):
        last += 1
    while first < mention.words[0] and not any(
        map(str.isalnum, tree.words[first].replace("$", "0"))
    ):
        first += 1
    while last > mention.words[-1] and not any(
        map(str.isalnum, tree.words[last].replace("%", "0"))
    ):
        last -= 1
    return first, last
