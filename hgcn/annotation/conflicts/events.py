"""When two event mentions plainly differ."""

from itertools import pairwise

from hgcn.annotation.conflicts.evidence import (
    DATE_RULES,
    REGION_RULES,
    Evidence,
    Rule,
    by_strangers,
    nothing_shared,
    two_sides,
)
from hgcn.annotation.facts import WEEKDAYS
from hgcn.annotation.lexicon import REPORTING, SPEECH, word_set
from hgcn.records.annotation import Tree, once_per_tree

# "Win" and "lose", like "buy" and "sell", may tell of one event.
_OPPOSITES = (
    "convict conviction/acquit acquittal exonerate",
    "approve approval accept ratify/reject rejection veto",
    "confirm admit/deny denial",
    "rise increase/fall decrease",
    "hire/sack dismiss",
    "arrest detain/free release",
    "uphold/overturn",
    "open reopen/close shut",
)
_SIDES = {
    lemma: (number, side)
    for number, pair in enumerate(_OPPOSITES)
    for side, lemmas in enumerate(pair.split("/"))
    for lemma in lemmas.split()
}
_RESTATED_WITHIN = 3  # sentences
_OCCASIONS = word_set("interview statement")  # as in "she said in a statement"
_CONTENT_TAGS = ("NN", "VB", "JJ", "CD")
_SHARED_CONTENT = 0.2
_LIGHT_WORDS = SPEECH | _OCCASIONS | word_set("be do have")
_AROUND_MIDNIGHT = word_set("night overnight midnight morning early late evening a.m. p.m. local")


def _days(seen: Evidence) -> frozenset[int]:
    """With half a day to each side, where it may have been another day by another clock."""
    days = [2 * WEEKDAYS.index(day) for day in seen.facts["weekday"]]
    words = seen.annotation.sentences[seen.mention.sentence] if days else ()
    reach = 0 if _AROUND_MIDNIGHT.isdisjoint(words) else 2
    return frozenset((day + shift) % 14 for day in days for shift in (-reach, 0, reach))


def _by_year_alone(seen: Evidence) -> tuple[int, bool] | None:
    """A report dates what is past "in 2009", and what is recent by its month or weekday."""
    years, by_day = seen.facts["year"], bool(seen.facts["month"] or seen.facts["weekday"])
    if not years:
        return (id(seen.annotation), False) if by_day else None
    is_past = not by_day and any(a == "in" and b in years for a, b in pairwise(seen.tree.lemmas))
    return (id(seen.annotation), True) if is_past else None


def _people_in(role: str, *, same_lemma: bool) -> Rule:
    """Those of "A met B" and "B met A" share a name, and so do not differ."""

    def value(seen: Evidence) -> tuple[str, frozenset[str]] | None:
        mention, tree = seen.mention, seen.tree
        if not seen.sure(f"{role}_person") or not tree.tags[mention.head].startswith("V"):
            return None
        return tree.lemmas[mention.head] if same_lemma else "", seen.facts["name"]

    return Rule(value, nothing_shared)


def _outcome(seen: Evidence) -> tuple[int, int] | None:
    tree, head = seen.tree, seen.mention.head
    return None if tree.children(head, "neg") else _SIDES.get(tree.lemmas[head])


def _statement(seen: Evidence) -> tuple[int, int] | None:
    is_reporting = seen.annotation.head_lemma(seen.mention) in REPORTING
    return (id(seen.annotation), seen.mention.sentence) if is_reporting else None


def _far_apart(first: tuple[int, int], second: tuple[int, int]) -> bool:
    """Each "said" of a document reports another statement, unless it spells out a recent one."""
    return first[0] == second[0] and abs(first[1] - second[1]) > _RESTATED_WITHIN


def _what_is_said(seen: Evidence) -> tuple[int, frozenset[str]] | None:
    tree, head = seen.tree, seen.mention.head
    is_occasion = tree.lemmas[head] in _OCCASIONS and tree.lemmas[tree.parents[head]] == "in"
    is_speech = is_occasion or tree.lemmas[head] in SPEECH
    return (id(seen.annotation), _content_words(tree)) if is_speech else None


@once_per_tree
def _content_words(tree: Tree) -> frozenset[str]:
    """Without the speaker, and without people's names, which mostly say who spoke."""
    content = (
        lemma
        for word, lemma in enumerate(tree.lemmas)
        if tree.tags[word].startswith(_CONTENT_TAGS) and tree.ner_tags[word] != "PERSON"
        if not (tree.relations[word] == "nsubj" and tree.lemmas[tree.parents[word]] in SPEECH)
    )
    return frozenset(content) - _LIGHT_WORDS


def _other_content(first: tuple[int, frozenset[str]], second: tuple[int, frozenset[str]]) -> bool:
    """Two reports of one statement share some of its words."""
    shared, fewest = len(first[1] & second[1]), min(len(first[1]), len(second[1]))
    return first[0] != second[0] and shared <= _SHARED_CONTENT * fewest


EVENT_RULES = {
    "weekday": Rule(_days),
    **DATE_RULES,
    **REGION_RULES,
    "past_or_recent": Rule(_by_year_alone, two_sides),
    "opposites": Rule(_outcome, two_sides),
    "statements": Rule(_statement, _far_apart),
    "what_is_said": Rule(_what_is_said, _other_content),
    "unrelated_towns": by_strangers("town", "town"),
    "arg0_person": _people_in("arg0", same_lemma=False),
    "arg1_person": _people_in("arg1", same_lemma=True),
    "unrelated_arg0": by_strangers("arg0_name", "name"),
    "unrelated_arg1": by_strangers("arg1_name", "name"),
}
