"""Reading the proper name at a mention, and the spellings that count as the same."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import cleanco
import nameparser
from nicknames import NickNamer

from hgcn.annotation.entity_types import entity_type, is_known_noun
from hgcn.annotation.lexicon import word_set
from hgcn.annotation.people import HONORIFICS, NOUN_GENDER, TITLE_WORDS, TITLES
from hgcn.annotation.places import REGIONS
from hgcn.records.annotation import AnnotatedMention, Tree, once_per_tree
from hgcn.records.results import EntityType

Name = tuple[str, ...]
NAME_TAGS = word_set("PERSON ORG GPE LOC FAC PRODUCT EVENT WORK_OF_ART LAW")
LINKING_WORDS = word_set("the of and for on in at de")
_GENERATIONS = {"jr": "jr", "sr": "sr", "snr": "sr", "jnr": "jr"}
_GENERATIONS |= {numeral: numeral for numeral in "ii iii iv vi vii viii xiv xv xvi".split()}
_UNDECOMPOSED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})  # noqa: RUF001
_BREAKS = frozenset([*",;:()[]/|—–", "--"])  # noqa: RUF001
# A page's labels have capitals, and would be one "name" across all stories.
_PAGE_WORDS = word_set(
    "advertisement caption copyright credit file image javascript opinion photo update video"
)
_NICKNAME = re.compile(r"""["“][^"“”]*["”]|(?<= )'[^']*'(?= )""")
_POSSESSIVE = re.compile(r"['’][sS]\b")  # noqa: RUF001
_MISSPELT_FROM = 5  # letters; "Iran" is no slip for "Iraq"
_CACHED = 1 << 14


class ProperName(NamedTuple):
    """All its words are folded."""

    type: EntityType
    span: range  # in its sentence
    words: Name  # with no title, legal suffix or "the"
    titles: Name = ()
    given: Name = ()  # a person's first and middle names, where a surname follows
    family: Name = ()
    generation: str = ""  # "jr", "sr" or a regnal number


@lru_cache(_CACHED)
def fold(word: str) -> str:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", word.casefold().translate(_UNDECOMPOSED))
    return "".join(filter(str.isalnum, letters))


@lru_cache(_CACHED)
def spellings(word: str, *, any_ending: bool = True) -> frozenset[str]:
    """Two words share one of these if they are a slip of one letter apart."""
    is_long = len(word) >= _MISSPELT_FROM and word.isalpha()
    slips = range(1, len(word) - (not any_ending)) if is_long else ()
    return frozenset({word, *(word[:at] + word[at + 1 :] for at in slips)})


@cache
def _nicknames() -> NickNamer:
    return NickNamer()


@lru_cache(_CACHED)
def given_forms(word: str) -> frozenset[str]:
    """Two given names share one of these if they may be one: "Bill", "Will" and "William"."""
    # The last letter tells Maria from Mario.
    return (
        spellings(re.sub("ie$", "y", word), any_ending=False)
        | {word}
        | _nicknames().canonicals_of(word)
    )


def initials(words: Name) -> set[str]:
    """Both "doj" and "dj" for the Department of Justice."""
    content = [word for word in words if word not in LINKING_WORDS]
    return {"".join(word[0] for word in some) for some in (words, content) if len(some) > 1}


@once_per_tree
def is_headline(tree: Tree) -> bool:
    """Whether capitals say nothing here, as nearly every word has one."""
    long = [word for word in tree.words if len(word) > 3 and word.isalpha()]
    return len(long) > 2 and sum(word[0].islower() for word in long) <= len(long) // 8


def is_group(tree: Tree, mention: AnnotatedMention) -> bool:
    """Whether its head is only the first of several things, as in "Ann and Bo"."""
    others = [word for word in tree.children(mention.head, "conj") if word in mention.words]
    return any(word not in name_span(tree, mention.head) for word in others)


def mention_name(tree: Tree, mention: AnnotatedMention) -> ProperName | None:
    return None if is_group(tree, mention) else proper_name(tree, mention.head, mention.words)


def proper_name(tree: Tree, head: int, within: Sequence[int] = ()) -> ProperName | None:
    """The name that holds `head`. Given the words of a mention, no more than that mention names."""
    span = name_span(tree, head)
    return _name_at(tree, head, span, (within[0], within[-1]) if within else ()) if span else None


@once_per_tree
def _name_at(tree: Tree, head: int, span: range, within: tuple[int, ...]) -> ProperName | None:
    sort = entity_type(tree, head)
    if within and is_headline(tree):  # where the tagger's names run on into the words around
        span = range(max(span.start, within[0]), min(span.stop, within[-1] + 1))
    elif within and sort == "person" and fold(tree.words[span[-1]]) not in _GENERATIONS:
        span = range(span.start, min(span.stop, within[-1] + 1))
    titles = _titles_before(tree, span.start)
    has_honorific = HONORIFICS.intersection((*titles, fold(tree.words[span.start])))
    if (has_honorific and len(span) < 4) or (len(span) == 2 and _follows_a_person_noun(tree, span)):
        sort = "person"
    name = _read(tuple(tree.words[span.start : span.stop]), sort, titles)._replace(span=span)
    if within and within[-1] < span[-1] and sort != "person":
        part = range(max(span.start, within[0]), within[-1] + 1)
        own = _read(tuple(tree.words[part.start : part.stop]), sort, ())
        if own.words != name.words:  # "the [Texas] Rangers"
            name = own._replace(type="place" if own.words in REGIONS else "other", span=part)
    is_noun = len(name.words) == 1 and is_known_noun(name.words[0]) and not titles
    goes_on = span.stop < len(tree.words) and tree.words[span.stop][0].isupper()
    is_title = (
        is_noun
        or fold(tree.words[head]) in name.titles
        or (goes_on and TITLE_WORDS.issuperset(name.words))
    )
    return None if is_title or _PAGE_WORDS.issuperset(name.words) else name


def _follows_a_person_noun(tree: Tree, span: range) -> bool:
    """As in "first lady Melania Trump", whom the tagger takes for a firm."""
    noun = span.start - 1
    is_attached = tree.parents[noun] in span or tree.parents[span[-1]] == noun
    return span.start > 0 and tree.words[noun] in NOUN_GENDER and is_attached


def _titles_before(tree: Tree, start: int) -> Name:
    at = start - 1 - (tree.words[start - 1] == ".")
    if at < 0 or not tree.words[at][0].isupper() or fold(tree.words[at]) not in TITLES:
        return ()
    return (fold(tree.words[at]),)


def name_span(tree: Tree, head: int) -> range:
    """The words of the name that holds `head`, if any does."""
    tags, start, stop = tree.ner_tags, head, head + 1
    if tree.words[head].islower() and not tree.tags[head].startswith("NNP"):
        return range(0)

    def continues(word: int) -> bool:
        if not 0 <= word < len(tags) or tree.words[word] in _BREAKS:
            return False
        if tree.words[word] == "." and 0 < word < len(tags) - 1:
            return len(tree.words[word - 1]) == 1  # "Regina M . Benjamin"
        if tree.words[word] == "and" and tags[head] == "PERSON":
            return False
        if not tags[head]:
            return _is_untagged_name(tree, word)
        is_foreign = tags[head] == "PERSON" and _is_no_part_of_a_name(tree, word)
        return tags[word] == tags[head] and not is_foreign

    is_untagged = _is_untagged_name(tree, head) and not is_headline(tree)
    if tags[head] not in NAME_TAGS and not is_untagged:
        return range(0)
    while continues(start - 1):
        start -= 1
    while continues(stop):
        stop += 1
    after = stop + (tree.words[stop : stop + 1] == [","])
    if (
        after < len(tags)
        and tree.words[after][0].isupper()
        and fold(tree.words[after]) in _GENERATIONS
    ):
        stop = after + 1
    return range(start, stop - (tree.tags[stop - 1] == "POS" and stop - 1 > head))


def _is_no_part_of_a_name(tree: Tree, word: int) -> bool:
    """The tagger's names of people run on, as in "Will Twitter start" and "to buck Trump"."""
    tag = tree.tags[word]
    is_verb = tag.startswith("VB") and tree.words[word].islower()
    return tag in ("POS", "CD") or is_verb or (tag == "MD" and tree.relations[word] == "aux")


def _is_untagged_name(tree: Tree, word: int) -> bool:
    written, tag = tree.words[word], tree.tags[word]
    is_acronym = tag.startswith("NN") and len(written) > 2 and written[:3].isupper()
    return (
        (is_acronym or (tag == "NNP" and written[0].isupper()))
        and not tree.ner_tags[word]
        and not is_known_noun(written.lower())
        and fold(written) not in TITLES
    )


def _folded(text: str) -> Name:
    words = map(fold, _POSSESSIVE.sub("", text).replace("-", " ").replace("&", " and ").split())
    return tuple(word for word in words if word and word != "the")


@lru_cache(_CACHED)
def _read(written: tuple[str, ...], sort: EntityType, titles: Name) -> ProperName:
    text = " ".join(written).replace(" - ", "-").replace(" .", ".").replace(" ,", "")
    if sort != "person":
        # The tagger takes many a firm for a place, but "Salem, Co." is rarer than "Tarvel Ltd."
        words = _folded(cleanco.basename(text)) or _folded(text)
        if words != _folded(text):
            sort = "organisation"
        elif words in REGIONS:
            sort, words = "place", REGIONS[words][1]
        return ProperName(sort, range(0), words)
    rest, generation = _NICKNAME.sub("", text).split(), ""
    while len(rest) > 1 and fold(rest[0]) in TITLES:
        titles += (fold(rest.pop(0)),)
    if len(rest) > 1 and fold(rest[-1]) in _GENERATIONS:
        generation = _GENERATIONS[fold(rest.pop())]
    words = _folded(" ".join(rest))
    given = family = words[:0]
    if len(rest) > 1:
        parsed = nameparser.parse(" ".join(rest))
        given, family = _folded(f"{parsed.given} {parsed.middle}"), _folded(parsed.family_base)
    return ProperName(sort, range(0), words, titles, given if family else (), family, generation)
