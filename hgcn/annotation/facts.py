"""What the text states of a mention, as named sets of values.

Compatible forms share a value, so two mentions agree on a fact if their sets meet, and disagree if
both state it and the sets do not meet. An event's facts are read off the tree, and so they do not
depend on which entities are marked.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from hgcn.annotation.lexicon import word_set
from hgcn.annotation.name_parts import (
    LINKING_WORDS,
    ProperName,
    fold,
    given_forms,
    initials,
    is_group,
    proper_name,
    spellings,
)
from hgcn.annotation.people import NAME_GENDER, NOUN_GENDER
from hgcn.annotation.places import REGIONS
from hgcn.annotation.pronouns import PRONOUN_GENDER
from hgcn.annotation.roles import label_roles
from hgcn.records.annotation import AnnotatedMention, Annotation, Tree

FACTS = (
    "name",  # the words of an entity's name, or of the names of an event's Arg0 and Arg1
    "person",  # those of them that name people
    "given_name",
    "initial",
    "middle_initials",
    "surname",
    "generation",
    "gender",  # by a pronoun, title or noun
    "name_gender",  # by those, or else by a given name
    "organisation",
    "name_number",  # "Flight 602"
    "weekday",
    "day",  # of the month
    "month",
    "year",
    "time_scale",  # a day or a month, as against a decade or a century
    "town",
    "state",
    "country",
    "arg0_name",
    "arg1_name",
    "arg0_person",
    "arg1_person",
)
Facts = dict[str, frozenset[str]]
_Stated = Iterator[tuple[str, Iterable[str]]]

WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_MONTHS = """january february march april may june july august september october november
    december""".split()
MONTH_OF = {form: month for month in _MONTHS for form in (month, month[:3])} | {"sept": "september"}
DAY = re.compile(r"0?([1-9]|[12]\d|3[01])(?:st|nd|rd|th)?")
YEAR = re.compile(r"1[5-9]\d\d|20\d\d")
_NUMBERED = re.compile(r"No ?\. (\d+)\b")
_DECADE = re.compile(r"\d{3}0s")
_ERAS = word_set("decade decades century centuries")
NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()
_ALSO_OF_WOMEN = word_set("actor chairman gunman")
# "Since Monday" and "until May" do not say when it happened.
_BOUNDS = word_set("after before since until till by from to for through between than ahead")
# The time and place of these verbs are those of the event that is their subject.
OCCURRING = word_set("begin break come erupt happen hit jolt occur rattle rock shake start strike")
_NOTHING: Facts = dict.fromkeys(FACTS, frozenset())


def mention_facts(annotation: Annotation, mention: AnnotatedMention) -> Facts:
    """A set for each of FACTS, which is empty where the text does not state it."""
    tree = annotation.trees[mention.sentence]
    found: dict[str, set[str]] = defaultdict(set)
    for fact, values in (_of_entity if mention.kind == "entity" else _of_event)(tree, mention):
        found[fact].update(values)
    return _NOTHING | {f: frozenset(values) for f, values in found.items()} if found else _NOTHING


def _of_entity(tree: Tree, mention: AnnotatedMention) -> _Stated:
    head = mention.head
    if is_group(tree, mention):
        return
    if name := proper_name(tree, head, mention.words):
        yield from _of_name(name)
        if name.type == "place":
            # "Ohio" is not the "Florida" that it is listed with.
            around = (fact for place in _places(tree, head, None) for fact in _of_place(place))
            own = dict(_of_place(name))
            yield from (*own.items(), *(fact for fact in around if fact[0] not in own))
    else:
        word = tree.words[head].lower()
        gender = PRONOUN_GENDER.get(word) or (word not in _ALSO_OF_WOMEN and NOUN_GENDER.get(word))
        if gender:
            yield from (("gender", [gender]), ("name_gender", [gender]))
    if tree.ner_tags[head] in ("DATE", "TIME") or tree.lemmas[head] in WEEKDAYS:
        yield from _of_time(
            tree, [word for word in _time_words(tree, head) if word in mention.words]
        )
    elif name and name.type == "person":
        return
    elif label := _label(tree, head):
        yield "name_number", [label]


def name_values(name: ProperName) -> set[str]:
    words = [word for word in name.words if word not in LINKING_WORDS] or name.words
    values = {"".join(name.words), *initials(name.words)}
    if name.type == "person":
        values |= given_forms(words[0])
    return values.union(*(spellings(word) for word in words if len(word) > 1))


def _of_name(name: ProperName) -> _Stated:
    yield "name", (values := name_values(name))
    if name.type == "organisation":
        yield "organisation", values
    if name.type != "person":
        return
    yield "person", values
    yield "generation", filter(None, [name.generation])
    genders = {NOUN_GENDER[t] for t in name.titles if t in NOUN_GENDER and t not in _ALSO_OF_WOMEN}
    yield "gender", genders
    yield "name_gender", genders or {NAME_GENDER[n] for n in name.given[:1] if n in NAME_GENDER}
    if not name.given:
        return
    forms = set().union(*(given_forms(word) for word in name.given if len(word) > 1))
    yield "given_name", forms | ({"".join(name.given)} if forms else set())
    yield "initial", {form[0] for form in (*forms, *name.given)}
    yield "middle_initials", filter(None, ["".join(word[0] for word in name.given[1:])])
    # A middle name may be the first of two surnames.
    later = [word for word in (*name.given[1:], *name.family) if len(word) > 1]
    yield "surname", {"".join(name.family)}.union(*map(spellings, later))


def _places(tree: Tree, head: int, name: ProperName | None) -> Iterator[ProperName]:
    """The place at `head`, and those that it lies in or is listed with."""
    if name:
        yield name
    below = tree.children(head, "appos", "conj", "compound", "nmod", "poss")
    below += [w for prep in tree.children(head, "prep") for w in tree.children(prep, "pobj")]
    for word in below:
        inner = proper_name(tree, word)
        is_new = inner and inner.type == "place" and inner != name
        yield from _places(tree, word, inner if is_new else None)


def _of_place(name: ProperName) -> _Stated:
    if name.words in REGIONS:
        level, values = REGIONS[name.words][0], {" ".join(name.words)}
    else:
        level, values = "town", name_values(name)
    if level != "continent":
        yield level, values


def _label(tree: Tree, head: int) -> str | None:
    """The number that follows a capitalised noun, or "No."."""
    if numbered := _NUMBERED.match(" ".join(tree.words[head + 1 : head + 4])):
        return numbered[1]
    for at in (head + 1, head):
        if 0 < at < len(tree.words) and tree.words[at][0].isdigit():
            is_joined = at == head or tree.parents[at] == head
            if is_joined and tree.words[at - 1][0].isupper() and tree.tags[at - 1].startswith("NN"):
                return fold(tree.words[at])
    return None


def _time_words(tree: Tree, head: int) -> list[int]:
    words = [head]
    for word in words:
        if tree.lemmas[word] not in _BOUNDS:
            words += [c for c in tree.children(word) if not tree.tags[c].startswith("V")]
    return sorted(words)


def _of_time(tree: Tree, words: list[int]) -> _Stated:
    folded = {at: fold(tree.words[at]) for at in words}
    for at, word in folded.items():
        if word in WEEKDAYS:
            yield from (("weekday", [word]), ("time_scale", ["days"]))
        elif word in _ERAS or _DECADE.fullmatch(word):
            yield "time_scale", ["ages"]
        elif YEAR.fullmatch(tree.words[at]) and tree.ner_tags[at] == "DATE":
            yield "year", [word]
        elif word in MONTH_OF and tree.words[at][0].isupper():
            yield from (("month", [MONTH_OF[word]]), ("time_scale", ["days"]))
            beside = (folded[n] for n in (at + 1, at + 2, at - 1, at - 2) if n in folded)
            yield "day", [match[1] for near in beside if (match := DAY.fullmatch(near))]


def _of_event(tree: Tree, mention: AnnotatedMention) -> _Stated:
    head, parent = mention.head, tree.parents[mention.head]
    [arguments] = label_roles(tree, [head])
    settings: list[tuple[str, int]] = [
        (role, word) for role, word in arguments if role in ("time", "location")
    ]
    if tree.relations[head] == "nsubj" and tree.lemmas[parent] in OCCURRING:
        [of_verb] = label_roles(tree, [parent])
        settings += [(role, word) for role, word in of_verb if word != head]
    elif tree.relations[head] == "relcl" and tree.ner_tags[parent] == "DATE":
        settings.append(("time", parent))  # "in 2009, when several died"
    for role, word in settings:
        if role != "time":
            name = proper_name(tree, word)
            is_place = name and (
                name.type == "place" or (role == "location" and name.type != "organisation")
            )
            for place in _places(tree, word, name if is_place else None):
                yield from _of_place(place)
        elif not tree.tags[word].startswith("V") and tree.lemmas[tree.parents[word]] not in _BOUNDS:
            yield from _of_time(tree, _time_words(tree, word))
    for role, word in arguments:
        if role in ("arg0", "arg1") and not tree.tags[word].startswith("V"):
            yield from _of_party(tree, role, word)


def _of_party(tree: Tree, role: str, head: int) -> _Stated:
    if name := proper_name(tree, head):
        values = name_values(name)
        yield from (("name", values), (f"{role}_name", values))
        if name.type == "person":
            yield from (("person", values), (f"{role}_person", values))
        elif name.type == "organisation":
            yield "organisation", values
    for word in tree.children(head, "conj", "appos"):
        yield from _of_party(tree, role, word)
