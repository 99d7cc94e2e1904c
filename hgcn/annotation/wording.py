"""The words by which a mention would name its cluster."""

from collections.abc import Iterable
from typing import NamedTuple

from hgcn.annotation.entity_types import noun_phrase
from hgcn.annotation.lexicon import REPORTING, word_set
from hgcn.annotation.name_parts import ProperName, is_headline
from hgcn.annotation.roles import label_roles
from hgcn.annotation.subjects import is_passive
from hgcn.records.annotation import ROLES, AnnotatedMention, Annotation, Role, Tree

_PRONOUN, _COMMON, _PROPER = 0.001, 1.0, 3.0
POSSESSIVE = "'s"
_PARTY_WEIGHTS = {"NNP": 1.5, "PRP": 0.5}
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
    annotation: Annotation, mention: AnnotatedMention, places: dict[int, int]
) -> Wording:
    """Who did what to whom. `places` has the sentence's mention number for each entity word."""
    tree, head = annotation.trees[mention.sentence], mention.head
    [arguments] = label_roles(tree, [head])
    first = {role: word for role, word in reversed(arguments) if word not in mention.words}

    def text(words: Iterable[int]) -> str:
        return _text(annotation, mention.sentence, words)

    def party(role: Role, before: str = "") -> list[str | int]:
        if (word := first.get(role)) is None:
            return []
        parent = tree.parents[word]
        if tree.relations[word] in ("pobj", "pcomp") and tree.parents[parent] == head:
            before = before and tree.words[parent].lower()
        filler = places[word] if word in places else _gist(annotation, mention, word)
        return [before.strip(), filler] if before.strip() else [filler]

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
        parts = [*party("arg1"), text(_verb_group(tree, mention)), *party("arg0", "by")]
    else:
        quotes = "arg1" in first and tree.lemmas[head] in REPORTING and first["arg1"] not in places
        parts = [
            *party("arg0"),
            text(_verb_group(tree, mention)) + ":" * quotes,
            *party("arg1", " "),
        ]
    parties = [first[role] for role in ROLES[:2] if role in first]
    if len(parties) < 2:
        parts += party("location", "in") if first.get("location") in places else []
    weight = 1 + sum(_PARTY_WEIGHTS.get(tree.tags[word][:3], 1) for word in parties)
    weight += (tree.tags[head] in ("VBD", "VBN", "VBZ", "VBP")) + (len(parts) > 1) / 2
    return Wording(tuple(parts), weight * (_IN_HEADLINE if is_headline(tree) else 1))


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
    """With what changes its meaning: "stepped down", "may resign", "did not resign"."""
    helpers = tree.children(mention.head, "aux", "auxpass")
    if not (negations := tree.children(mention.head, "neg")):
        is_plain = all(tree.lemmas[word] in _TENSE for word in helpers)
        helpers = [] if is_plain else helpers
    return sorted({*mention.words, *helpers, *negations, *tree.children(mention.head, "prt")})


def _gist(annotation: Annotation, event: AnnotatedMention, head: int) -> str:
    """The start of an argument that is no entity mention, such as what was said."""
    tree, words = annotation.trees[event.sentence], [head]
    for word in words:
        words += [child for child in tree.children(word) if child != event.head]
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
