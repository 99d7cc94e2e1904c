"""The words by which a mention would name its cluster."""

from collections.abc import Iterable
from typing import NamedTuple

from hgcn.annotation.entity_types import entity_type, noun_phrase
from hgcn.annotation.lexicon import REPORTING, THEME_SUBJECT_WITHOUT_OBJECT, word_set
from hgcn.annotation.name_parts import ProperName, is_headline
from hgcn.annotation.quantities import quantity_of
from hgcn.annotation.roles import label_roles
from hgcn.annotation.subjects import is_passive
from hgcn.records.annotation import ROLES, AnnotatedMention, Annotation, Role, Tree
from hgcn.records.results import Status

_PRONOUN, _COMMON, _PROPER = 0.001, 1.0, 3.0
POSSESSIVE = "'s"
_PARTY_WEIGHTS = {"NNP": 1.5, "PRP": 0.5, "DT": 0, "WP": 0, "WDT": 0}
_UNNAMED_PARTY = 0.7
_MISLEADING = 1.5  # "would resign" should not name what another source says has happened
_IN_HEADLINE = 0.5
_CLAUSE_WORDS = 9
_MODIFIERS = ("compound", "amod", "nummod", "nmod", "quantmod", "npadvmod", "punct")
_TENSE = word_set("be have do 's 've 're")


_PRONOUNS = word_set(
    """i me my myself you your he him his himself she her herself it its itself we us our ourselves
    they them their themselves who whom whose which what that this these those there"""
)


class Wording(NamedTuple):
    parts: tuple[str | int, ...]  # a number is a mention of the sentence, for its cluster's name
    weight: float  # how much it tells a reader
    is_name: bool = False


def entity_wording(
    annotation: Annotation, mention: AnnotatedMention, name: ProperName | None
) -> Wording:
    """A name without its preposition or possessive, or a noun with its modifiers."""
    tree = annotation.trees[mention.sentence]
    if name:
        words, weight = (
            [w for w in name.span if w > name.span.start or tree.words[w] != "the"],
            _PROPER,
        )
        if name.titles and len(name.words) == len(words) == 1:  # "Mrs. Adeyemi"
            start = words[0] - 1 - (tree.words[words[0] - 1] == ".")
            words = list(range(start, words[0] + 1))
    elif tree.tags[mention.head].startswith(("PRP", "W", "DT")):
        words, weight = [mention.head], _PRONOUN
    else:
        words, weight = _description(tree, mention), _COMMON
    weight *= _IN_HEADLINE if is_headline(tree) else 1
    return Wording((_text(annotation, mention.sentence, words),), weight, bool(name))


def event_wording(
    annotation: Annotation,
    mention: AnnotatedMention,
    places: dict[int, int],
    clusters: list[int],
    status: Status | None,
) -> Wording:
    """Who did what to whom.

    `places` has the sentence's mention number for each entity word, and `clusters` their clusters.
    """
    tree, head = annotation.trees[mention.sentence], mention.head
    [arguments] = label_roles(tree, [head])
    first = {
        role: word
        for role, word in reversed(arguments)
        if word not in mention.words and _can_be_named(tree, head, role, word)
    }
    # A counted party keeps its own words, since its cluster's name may hold another count.
    places = {
        word: place
        for word, place in places.items()
        if word not in first.values() or quantity_of(tree, word) is None
    }
    both = [first[role] for role in ROLES[:2] if first.get(role) in places]
    if is_circular := len(both) == 2 and clusters[places[both[0]]] == clusters[places[both[1]]]:
        # "He fired Comey" and "she shot herself": one of the two keeps its own word.
        vaguer = min(both[::-1], key=lambda word: _PARTY_WEIGHTS.get(tree.tags[word][:3], 1))
        places = {word: place for word, place in places.items() if word != vaguer}

    def text(words: Iterable[int]) -> str:
        return _text(annotation, mention.sentence, words)

    def filler(word: int) -> str | int:
        return places[word] if word in places else _gist(annotation, mention, word)

    def party(role: Role, before: str = "") -> list[str | int]:
        if (word := first.get(role)) is None:
            return []
        parent = tree.parents[word]
        if tree.relations[word] in ("pobj", "pcomp") and tree.parents[parent] == head:
            before = before and tree.words[parent].lower() * (parent not in mention.words)
        elif tree.tags[word].startswith("V"):  # "decision to leave"
            before = ""
        return [before.strip(), filler(word)] if before.strip() else [filler(word)]

    is_verb = tree.tags[head].startswith("V") or bool(tree.children(head, "nsubj", "aux"))
    parts: list[str | int]
    if not is_verb and not tree.tags[head].startswith("J"):
        own = _description(tree, mention, with_of=False)
        first = {role: word for role, word in first.items() if word not in own}
        parts = [text(own), *party("arg1", "of")]
        if "arg0" in first and tree.relations[first["arg0"]] == "poss":
            parts = [*party("arg0"), POSSESSIVE, *parts]
        else:
            parts += party("arg0", "by")
    elif "arg1" in first and (
        is_passive(tree, head) or ("arg0" not in first and first["arg1"] < head)
    ):
        kept = tree.children(head, "dobj", "oprd")[:1]  # "was offered a job", "was elected mayor"
        kept = [word for word in kept if word != first["arg1"] and tree.tags[word][0] == "N"]
        group = {*_verb_group(tree, mention), *(tree.children(head, "auxpass") if kept else ())}
        parts = [*party("arg1"), text(sorted(group)), *map(filler, kept), *party("arg0", "by")]
    else:
        quotes = "arg1" in first and tree.lemmas[head] in REPORTING and first["arg1"] not in places
        parts = [
            *party("arg0"),
            text(_verb_group(tree, mention)) + ":" * quotes,
            *party("arg1", " "),
        ]
    parties = [first[role] for role in ROLES[:2] if role in first]
    if len(parties) < 2 and first.get("location") in places:
        parts += party("location", "in")
    elif len(parties) < 2:
        named = {clusters[part] for part in parts if isinstance(part, int)}
        others = {word: place for word, place in places.items() if clusters[place] not in named}
        parts += _complement(tree, mention, others)
    weight = 1 + (tree.tags[head] in ("VBD", "VBN", "VBZ", "VBP")) + (len(parts) > 1) / 2
    weight += sum(
        _PARTY_WEIGHTS.get(tree.tags[word][:3], 1) if word in places else _UNNAMED_PARTY
        for word in parties
    )
    weight -= any(isinstance(part, str) and part.endswith("…") for part in parts) / 2
    weight -= tree.tags[head] == "VBG"
    weight -= _MISLEADING * (is_circular + (status != "happened"))
    is_parsed_well = not is_headline(tree) and not tree.words[-1][-1].isalnum()
    return Wording(tuple(parts), weight * (1 if is_parsed_well or weight < 0 else _IN_HEADLINE))


def _can_be_named(tree: Tree, head: int, role: Role, word: int) -> bool:
    """Not the 20 of "charged 20-year-old Ann", nor the town of "burst and flooded the town"."""
    is_shared = tree.relations[word] == "dobj" and tree.parents[tree.parents[word]] == head
    if is_shared and tree.lemmas[head] in THEME_SUBJECT_WITHOUT_OBJECT:
        return False
    is_age = role == "arg1" and tree.tags[word] == "CD" and tree.ner_tags[word] == "DATE"
    return not is_age and tree.tags[word] != "POS" and tree.words[word + 1 : word + 2] != ["-"]


def _complement(tree: Tree, mention: AnnotatedMention, places: dict[int, int]) -> list[str | int]:
    """The preposition and entity that complete "broke" in "broke with Obama"."""
    for preposition in tree.children(mention.head, "prep"):
        for word in tree.children(preposition, "pobj"):
            is_next = mention.head < preposition <= mention.words[-1] + 2
            if is_next and word in places and entity_type(tree, word) != "time":
                own = [] if preposition in mention.words else [tree.words[preposition].lower()]
                return [*own, places[word]]
    return []


def is_pronoun(name: str) -> bool:
    return name.lower() in _PRONOUNS and not (name.isupper() and len(name) > 1)  # the US, the WHO


def possessive(name: str) -> str:
    return name + POSSESSIVE.removesuffix("s" * name.endswith("s"))


def _description(tree: Tree, mention: AnnotatedMention, *, with_of: bool = True) -> list[int]:
    first, last = mention.words[0], mention.words[-1]
    while first < mention.head and tree.tags[first] in ("IN", "DT", "TO"):
        first += 1
    while first and _modifies(tree, first - 1, mention.head):
        first -= 1
    while first < mention.head and not any(map(str.isalnum, tree.words[first].replace("$", "0"))):
        first += 1
    last -= last > mention.head and tree.tags[last] == "POS"
    if with_of and tree.words[last + 1 : last + 2] == ["of"]:
        whole = noun_phrase(tree, mention)[1]
        last = whole if whole - last <= 4 else last
    return list(range(first, last + 1))


def _modifies(tree: Tree, word: int, head: int) -> bool:
    path = tree.path_to_root(word)
    below = path[: path.index(head)] if head in path else []
    return (
        bool(below)
        and tree.words[word] not in ',"“”'
        and all(tree.relations[w] in _MODIFIERS for w in below)
    )


def _verb_group(tree: Tree, mention: AnnotatedMention) -> list[int]:
    """With what changes its meaning: "stepped down", "may resign", "pleaded guilty"."""
    helpers = tree.children(mention.head, "aux", "auxpass")
    if not (negations := tree.children(mention.head, "neg")):
        is_plain = all(tree.lemmas[word] in _TENSE for word in helpers)
        helpers = [] if is_plain else helpers
    states = [w for w in tree.children(mention.head, "acomp", "oprd") if tree.tags[w] == "JJ"]
    states += [word for state in states for word in tree.children(state, "neg")]
    return sorted(
        {*mention.words, *helpers, *negations, *states, *tree.children(mention.head, "prt")}
    )


def _gist(annotation: Annotation, event: AnnotatedMention, head: int) -> str:
    """The start of an argument that is no entity mention, such as what was said."""
    tree, words = annotation.trees[event.sentence], [head]
    asides = () if tree.tags[head].startswith("V") else ("relcl", "acl", "appos", "advcl")
    for word in words:
        words += [
            child
            for child in tree.children(word)
            if child != event.head and tree.relations[child] not in asides
        ]
    words = [word for word in sorted(words) if tree.tags[word] not in ("``", "''") or word == head]
    kept = words[:_CLAUSE_WORDS]
    text = _text(annotation, event.sentence, kept).strip(" ,.;:")
    return f"{text}…" if any(tree.words[word].isalnum() for word in words[len(kept) :]) else text


def _text(annotation: Annotation, sentence: int, words: Iterable[int]) -> str:
    """Spaced as in the document."""
    written, offsets = annotation.sentences[sentence], annotation.offsets.get(sentence)
    text, end = "", -1
    for word in words:
        text += written[word] if offsets and offsets[word][0] == end else f" {written[word]}"
        end = offsets[word][1] if offsets else -1
    return text.strip()
