"""Whether a word stands in a clause about the past or the future."""

from typing import Literal

from hgcn.annotation.lexicon import word_set
from hgcn.records.annotation import ROOT, Tree

Tense = Literal["past", "future", "unknown"]

# What is planned may lie on either side of today once the planning is over: "had been due".
PLANNING = word_set("schedule expect set due slate plan poise likely intend hope aim")
_PUTTING_OFF = word_set("postpone adjourn delay reschedule move extend remand")
# The infinitive after these happens when they do.
IMPLICATIVE = word_set(
    """able appear begin cause cease come compel continue dare enable find force forced get go
    happen help lead leave manage proceed prompt prove see seem start turn use first second third
    last only happy proud pleased glad sad sorry surprised shocked quick lucky know show reveal
    confirm discover report say believe think understand estimate consider determine
    motivate inspire opt excited honoured honored fortunate"""
)


def auxiliaries(tree: Tree, verb: int) -> list[int]:
    """Its own, or those that it shares with the verb that it is joined to."""
    own = tree.children(verb, "aux", "auxpass")
    return own or (auxiliaries(tree, tree.parents[verb]) if shares_auxiliaries(tree, verb) else [])


def shares_auxiliaries(tree: Tree, verb: int) -> bool:
    """As "fined" does in "he will be tried and fined"."""
    return (
        tree.relations[verb] == "conj"
        and tree.tags[verb] in ("VB", "VBN", "VBG")
        and not tree.children(verb, "aux", "auxpass", "nsubj", "nsubjpass")
        and "but" not in tree.lemmas[tree.parents[verb] : verb]
    )


def tense_of(tree: Tree, word: int) -> Tense:
    """That of the nearest clause above `word` that shows one."""
    path = tree.path_to_root(word)
    for below, at in zip([word, *path], path, strict=False):
        is_for = tree.lemmas[below] in ("for", "to", "until")
        if (tree.lemmas[at], tree.relations[at]) == ("due", "acomp") or (
            is_for and tree.lemmas[at] in PLANNING | _PUTTING_OFF
        ):
            return _planned(tree, at)
        if tree.tags[at].startswith("V") and (tense := _own_tense(tree, at)):
            return tense
    return "unknown"


def _own_tense(tree: Tree, verb: int) -> Tense | None:
    helpers = auxiliaries(tree, verb)
    lemmas, tags = [tree.lemmas[w] for w in helpers], [tree.tags[w] for w in helpers]
    if "have" in lemmas:
        return "unknown" if "will" in lemmas or "would" in lemmas else "past"
    if "MD" in tags:
        is_past = "could" in lemmas or "would" in lemmas
        return "unknown" if is_past and tree.children(verb, "neg") else "future"
    if "TO" in tags:
        return _of_infinitive(tree, verb)
    finite = (tags or [tree.tags[verb]])[0]
    if finite == "VBD" or (finite == "VBN" and tree.lemmas[verb] not in PLANNING):
        return "past"
    return "unknown" if finite in ("VBZ", "VBP") else None


def _of_infinitive(tree: Tree, verb: int) -> Tense | None:
    while tree.relations[verb] == "conj":
        verb = tree.parents[verb]
    if (parent := tree.parents[verb]) == ROOT:
        return "future"  # a headline
    if tree.lemmas[parent] in PLANNING or tree.lemmas[parent] == "be":
        return _planned(tree, parent)
    if tree.lemmas[parent] in IMPLICATIVE or tree.lemmas[parent] == "fail":
        return None
    return "unknown" if tense_of(tree, parent) == "past" else "future"


def _planned(tree: Tree, word: int) -> Tense:
    verb = tree.parents[word] if tree.relations[word] == "acomp" else word
    group = [
        tree.words[w].lower() for w in (verb, *tree.children(verb, "aux", "auxpass", "advmod"))
    ]
    is_over = not {"had", "originally", "initially", "previously"}.isdisjoint(group)
    if tree.lemmas[word] not in _PUTTING_OFF:
        is_over = is_over or "was" in group or "were" in group or tree.tags[verb] == "VBD"
    return "unknown" if is_over else "future"
