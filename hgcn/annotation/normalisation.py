"""A text as the models read it, however it was saved. Every character keeps its offset."""

import re
import unicodedata
from functools import cache
from itertools import pairwise

from hgcn.annotation.markup import without_markup

_SOFT_HYPHEN = "\u00ad"
_TYPED = {
    **dict.fromkeys("‘’‚‛ʼ′", "'"),
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‐‑", "-"),
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\ufe0e\ufe0f\u20e3", " "),  # parts of emoji
    "\n": "\n",
    _SOFT_HYPHEN: _SOFT_HYPHEN,
}
_FIRST_PICTURE = "\u2190"
_UNUSUAL = re.compile(r"[^ -~\n]")
_NOT_A_WORD = re.compile(r"\S{200,}")  # encoded data, on which the tokeniser takes quadratic time
_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_MID_PHRASE = re.compile(r"(,|\w-|\b(a|an|the|of|to|in|on|at|by|for|from|with|and|or|that))$")
_OPENING = re.compile(r"An?|The|[A-Z]{5,},")  # of a sentence, or a dateline
_WRAP_SLACK = 2


def plain(text: str) -> str:
    """Quotes are straight, emoji are blank, and a line break always ends a sentence."""
    text = _UNUSUAL.sub(lambda match: _typed(match[0]), text.replace("\r\n", " \n"))
    return _unwrapped(_NOT_A_WORD.sub(lambda match: " " * len(match[0]), text))


def plain_word(word: str) -> str:
    return unicodedata.normalize("NFKC", word.replace(_SOFT_HYPHEN, "")) or word


@cache
def _typed(character: str) -> str:
    category = unicodedata.category(character)
    is_picture = category in ("So", "Sk") and character >= _FIRST_PICTURE
    return _TYPED.get(character, " " if is_picture or category[0] in "CZ" else character)


def _unwrapped(text: str) -> str:
    """Blank the line breaks that only keep a paragraph to some width."""
    lines = list(_LINE.finditer(text))
    if len(lines) < 2:
        return text
    lengths = sorted(len(line[0]) for line in lines)
    # One long line, such as an address, does not set the width.
    width = max(length for length in lengths if length <= 1.2 * lengths[len(lengths) * 4 // 5])
    certain, full = [], []
    for line, following in pairwise(lines):
        gap = range(line.end(), following.start())
        if text.count("\n", gap.start, gap.stop) == 1:
            word = following[0].split(maxsplit=1)[0]
            is_full = len(line[0]) + 1 + len(word) + _WRAP_SLACK > width
            if _MID_PHRASE.search(line[0][-6:]) or (word.islower() and line[0][-1] not in '.!?"'):
                certain.append(gap)
            elif is_full and not _OPENING.fullmatch(word):
                full.append(gap)
    # With no sign of wrapping, a long first line is a headline.
    soft = certain + [gap for gap in full if certain or gap.start != lines[0].end()]
    characters = list(text)
    for gap in soft:
        characters[gap.start : gap.stop] = " " * len(gap)
    return "".join(characters)


def one_line(text: str) -> str:
    return " ".join(plain(without_markup(text)[0]).split()) or text
