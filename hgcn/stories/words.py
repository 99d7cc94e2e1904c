"""The words by which documents are compared. No parser has run yet."""

import re
from functools import cache, lru_cache

WEEKDAYS = frozenset("monday tuesday wednesday thursday friday saturday sunday".split())
MONTHS = frozenset(
    """january february march april may june july august september october november december
    jan feb mar apr jun jul aug sep sept oct nov dec""".split()
)
_SPELT = "two three four five six seven eight nine ten eleven twelve".split()
_DIGITS = {word: str(number) for number, word in enumerate(_SPELT, 2)}
_WORD = re.compile(r"[^\W\d_]+|\d+(?:[.,]\d+)*")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$")
_STEM_LETTERS = 5
_FULL_STOP = re.compile(r"[.!?][\s\"')\]]*$")


def words_of(sentence: str) -> list[str]:
    return _WORD.findall(sentence)


def normal(word: str) -> str:
    """In lower case, with numbers as digits. Empty for a stop word."""
    word = word.lower()
    if word[0].isdigit():
        return word.replace(",", "")
    return _DIGITS.get(word, "" if len(word) == 1 or word in _stop_words() else word)


@cache
def _stop_words() -> set[str]:
    from spacy.lang.en.stop_words import STOP_WORDS  # seconds to import, and titles need none

    return STOP_WORDS


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """Short enough that "exploded" and "explosion" meet. Empty for a stop word."""
    word = normal(word)
    return _ENDING.sub("", word)[:_STEM_LETTERS] if word.isalpha() else word


def stems_of(sentence: str) -> set[str]:
    return set(map(stem, words_of(sentence))) - {""}


def is_prose(sentence: str) -> bool:
    """Whether it is a whole sentence, and no headline, byline or menu."""
    return bool(_FULL_STOP.search(sentence)) and sentence.count(" ") >= 4
