"""The proper names and pronouns that the learned detector misses, as ECB+ leaves many unmarked."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from hgcn.annotation.name_parts import LINKING_WORDS, Name, fold, is_headline, proper_name
from hgcn.annotation.people import TITLES
from hgcn.annotation.places import REGIONS
from hgcn.annotation.pronouns import OF_ONE_PERSON
from hgcn.records.annotation import Annotation, TokenSpan, Tree, head_word

Found = list[TokenSpan]
_LONGEST = 8  # words
_LAST_SEPARATORS = (["and"], ["or"], [",", "and"], [",", "or"])


def add_proper_names(parsed: Annotation, detected: Found) -> Found:
    """`detected` with a mention for each name and singular pronoun, in order.

    A name may lie inside another mention.
    """
    trees = {number: parsed.trees[number] for number in parsed.complete}
    names = {n: list(_tagged_names(tree)) for n, tree in trees.items() if not is_headline(tree)}
    known = _known_forms(trees, names)
    in_sentence: dict[int, Found] = defaultdict(list)
    for found in detected:
        in_sentence[found.sentence].append(found)
    for number, tree in trees.items():
        if number not in names:
            names[number] = _headline_names(tree, known, in_sentence[number], has_body=bool(known))
        numbered = list(_numbered_names(tree))
        here = in_sentence[number] = [
            span
            for span in _without_lists(tree, names[number], in_sentence[number])
            if not any(set(span.words) < set(words) for words in numbered)
        ]
        taken = {word for span in here for word in span.words}
        here += [
            TokenSpan("entity", number, [word])
            for word, written in enumerate(tree.words)
            if word not in taken
            and written.lower() in OF_ONE_PERSON
            and tree.tags[word].startswith("PRP")
        ]
        here += [
            TokenSpan("entity", number, words) for words in numbered if taken.isdisjoint(words)
        ]
        here += [
            TokenSpan("entity", number, list(name))
            for name in names[number]
            if not any(_accounts_for(tree, span, name) for span in here)
        ]
    return sorted((found for here in in_sentence.values() for found in here), key=lambda f: f[1:])


def _numbered_names(tree: Tree) -> Iterator[list[int]]:
    """Such as "Flight 604" and "November 12", which the tagger takes for no name."""
    for word, (noun, number) in enumerate(pairwise(tree.words)):
        is_noun = noun.istitle() and tree.tags[word].startswith("NN")
        if is_noun and number.isdigit() and tree.parents[word + 1] == word:
            yield [word, word + 1]


def _tagged_names(tree: Tree) -> Iterator[range]:
    stop = 0
    for word, written in enumerate(tree.words):
        if word < stop or written.islower() or not (name := proper_name(tree, word)):
            continue
        if len(name.words) == 1 and (name.words[0] in TITLES or len(name.words[0]) == 1):
            continue
        if tree.relations[word] == "compound" and tree.ner_tags[tree.parents[word]] == "DATE":
            continue  # "Super Tuesday"
        inside = [
            w
            for w in name.span
            if w >= stop and (own := fold(tree.words[w])) and own not in LINKING_WORDS
        ]
        stop = name.span.stop
        if (
            inside
            and len(inside) <= _LONGEST
            and any(tree.tags[w].startswith("NNP") for w in inside)
        ):
            yield from _items(tree, range(inside[0], inside[-1] + 1))


def _items(tree: Tree, name: range) -> list[range]:
    """The tagger takes the end of "Ardley, Corvo and Tresk" for one name."""
    words, before = tree.words[name.start : name.stop], name.start - 2
    if (
        "and" in words
        and before >= 0
        and tree.words[before + 1] == ","
        and tree.tags[before] == "NNP"
        and len(words) == 3
    ):
        return [name[:1], name[2:]]
    return [name]


def _known_forms(trees: dict[int, Tree], names: dict[int, list[range]]) -> set[Name]:
    """The names in ordinary sentences, and the surnames among them."""
    known = set()
    for number, spans in names.items():
        for span in spans:
            known.add(words := tuple(fold(trees[number].words[word]) for word in span))
            if trees[number].ner_tags[span[-1]] == "PERSON":
                known.add(words[-1:])
    return known


def _headline_names(
    tree: Tree, known: set[Name], detected: Found, *, has_body: bool
) -> list[range]:
    """Capitals say nothing here, so the rest of the document decides, if it names anything."""
    words, names, start = tuple(map(fold, tree.words)), [], 0
    while start < len(words):
        for stop in range(min(start + _LONGEST, len(words)), start, -1):
            some = words[start:stop]
            is_region = (
                some in REGIONS and REGIONS[some][0] != "continent" and REGIONS[some][1] == some
            )
            if (some in known or is_region) and tree.words[start][0].isupper():
                names.append(range(start, stop))
                break
        start = stop
    if not has_body:
        taken = {word for name in names for word in name}
        taken.update(word for span in detected if span.kind == "event" for word in span.words)
        names += [
            name
            for name in _tagged_names(tree)
            if taken.isdisjoint(name) and words[name[-1]] not in TITLES
        ]
    return sorted(names, key=lambda name: name.start)


def _without_lists(tree: Tree, names: list[range], detected: Found) -> Found:
    """Drops each entity that covers several names of a list, so that they are added one by one."""
    listed: list[range] = []  # from the right, where "and" shows a list
    for first, second in zip(names[-2::-1], names[::-1], strict=False):
        between = [word.lower() for word in tree.words[first.stop : second.start] if word != "the"]
        if between in _LAST_SEPARATORS or (between == [","] and second in listed):
            listed += [first, second]
    return [
        span
        for span in detected
        if span.kind == "event" or len({name for name in listed if name[-1] in span.words}) < 2
    ]


def _accounts_for(tree: Tree, span: TokenSpan, name: range) -> bool:
    """False if it is elsewhere, or holds the name as a modifier, as "Kelby mayor" does."""
    shared = sum(word in name for word in span.words)
    if shared < len(name):
        return shared > 0
    # A name that runs on, such as the "Philadelphia 76ers", is one name.
    after = tree.words[name.stop] if name.stop in span.words else " "
    runs_on = (after[0].isupper() or after[0].isdigit()) and fold(after) not in TITLES
    return head_word(tree, span.words) in name or (runs_on and not is_headline(tree))
