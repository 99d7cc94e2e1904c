"""How many, or how much, a mention is said to be."""

import re
from collections.abc import Sequence

from hgcn.annotation.facts import NUMBERS, YEAR
from hgcn.annotation.lexicon import TIME_NOUNS, word_set
from hgcn.records.annotation import Tree

_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_SMALL = {word: n for n, word in enumerate(["zero", *NUMBERS, *_TEENS])} | {
    word: 10 * n for n, word in enumerate(_TENS, 2)
}
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SCALES |= {"bn": 10**9, "lakh": 10**5, "crore": 10**7}
_MULTIPLES = {"dozen": 12, "hundred": 100}
_DIGITS = re.compile(r"(?:[1-9]\d{0,2}(?:,\d{3}){1,4}|[1-9]\d{0,14}|0)(?:\.\d+)?", re.ASCII)
_JOINS = word_set("- – — / : to and or x")
_VAGUE = word_set("half quarter several few many couple of")  # "half a million", "a few hundred"
_NOT_COUNTED = TIME_NOUNS | word_set("third quarter fifth tenth half o'clock old")
_UNMARKED_PLURALS = word_set(
    """% percent cent people police staff crew personnel aircraft dead injured wounded missing more
    km m kg mph ft cm yen yuan euro won rand baht"""
)
_BEFORE_YEARS = ("DT", "POS", "PRP$")
HARMING = word_set("die kill injure wound hurt arrest")
_RISING = word_set("rise climb reach stand hit top increase jump grow be")


def read_number(words: Sequence[str]) -> float | None:
    """Of "2,000", "2.1 billion" or "twenty - five". None unless all the words make one number."""
    total, group, last = 0.0, 0.0, ""
    for word in map(str.lower, words):
        if word in _SMALL and (not group or last in (*_TENS, "hundred")):
            group += _SMALL[word]
        elif _DIGITS.fullmatch(word) and not last:
            group = float(word.replace(",", ""))
        elif word in _MULTIPLES and group < 100 and last not in _SCALES:
            group = (group or 1) * _MULTIPLES[word]
        elif word in _SCALES and last not in _SCALES:
            total, group = total + (group or 1) * _SCALES[word], 0
        elif (word == "-" and last in _TENS) or (word == "and" and last == "hundred"):
            continue
        else:
            return None
        last = word
    return round(total + group, 6) if last else None


def quantity_of(tree: Tree, head: int) -> float | None:
    """Not of a range, a fraction, a length of time, an age or a label such as "Flight 602"."""
    if tree.lemmas[head] in _NOT_COUNTED or tree.ner_tags[head] in ("DATE", "TIME"):
        return None
    if _is_numeral(tree.words[head]):
        return _bare_number(tree, head)
    counts = [word for word in tree.children(head, "nummod") if word < head]
    if tree.tags[head] == "$":
        counts = [head + 1] * (head + 1 < len(tree.words))
    if len(counts) != 1 or not (words := _number_words(tree, counts[0])):
        return None
    if tree.tags[head].startswith("NNP") and words.start and tree.words[words.start].istitle():
        return None  # Six Flags
    if YEAR.fullmatch(tree.words[words.start]) and tree.tags[words.start - 1] in _BEFORE_YEARS:
        return None  # "the 2016 elections"
    number = read_number(tree.words[words.start : words.stop])
    if tree.tags[head] == "$" or tree.lemmas[head] in ("%", "percent", "cent"):
        return number
    if tree.tags[words.start - 1] == "$" or tree.words[words.stop : head][:1] in (["-"], ["%"]):
        return None  # "$5 million grants", "7-seat cars", "40% cuts"
    is_plural = tree.tags[head] in ("NNS", "NNPS") or tree.words[head] in _UNMARKED_PLURALS
    return number if is_plural or (number == 1 and tree.tags[head] == "NN") else None


def toll_of(tree: Tree, head: int) -> float | None:
    """The count in "the death toll rose to 15", for any of its first three words."""
    near = (head, tree.parents[head], *tree.children(head, "nsubj"))
    toll = next((word for word in near if word >= 0 and tree.lemmas[word] == "toll"), None)
    if toll is None or tree.lemmas[toll - 1] != "death":
        return None
    verb = tree.parents[toll]
    is_told_by_verb = tree.lemmas[verb] in _RISING or tree.relations[toll] == "dobj"
    holders = [toll, verb] if is_told_by_verb else [toll]
    words = [word for holder in holders for word in tree.children(holder, "dobj", "attr")]
    for preposition in (word for holder in holders for word in tree.children(holder, "prep")):
        if tree.lemmas[preposition] in ("to", "at", "of"):
            words += tree.children(preposition, "pobj")
    return next(filter(None, (quantity_of(tree, word) for word in words)), None)


def _bare_number(tree: Tree, head: int) -> float | None:
    """As in "ten died", and not in "Smith, 32," or "no one"."""
    if not (words := _number_words(tree, head)):
        return None
    is_money = words.start and tree.tags[words.start - 1] == "$"
    is_label = words.start and tree.tags[words.start - 1].startswith("NN") and not is_money
    if is_label or (tree.relations[head] == "appos" and not is_money):
        return None
    word = tree.words[head]
    is_name = word[0].isdigit() and (
        "." in word or YEAR.fullmatch(word) or tree.children(head, "det")
    )
    if is_name and not is_money:  # "version 5.4", "his 1970 coup", "the 707"
        return None
    if word.lower() == "one" and len(words) == 1:
        is_casualty = tree.lemmas[tree.parents[head]] in HARMING  # or else it may be a pronoun
        return 1 if is_casualty and not tree.children(head, "det", "prep") else None
    return read_number(tree.words[words.start : words.stop])


def _number_words(tree: Tree, word: int) -> range | None:
    """All the words of the number at `word`, with any other number that is joined to it."""
    if not _is_numeral(tree.words[word]) or tree.ner_tags[word] in ("DATE", "TIME"):
        return None
    padded = [*map(str.lower, tree.words), "", "", ""]  # which also serve before the first word
    first = last = word
    while step := _step(padded, first, -1):
        first += step
    while step := _step(padded, last, 1):
        last += step
    before = {padded[first - 1], padded[first - 2]}
    is_vague = before & _VAGUE and padded[first] in _SCALES | _MULTIPLES
    return None if is_vague else range(first, last + 1)


def _step(words: list[str], at: int, way: int) -> int:
    if _is_numeral(words[at + way]):
        return way
    return 2 * way if words[at + way] in _JOINS and _is_numeral(words[at + 2 * way]) else 0


def _is_numeral(word: str) -> bool:
    word = word.lower()
    return word[:1].isdigit() or word in _SMALL or word in _SCALES or word in _MULTIPLES
