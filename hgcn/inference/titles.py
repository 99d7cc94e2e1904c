"""A title for each story."""

import re
from collections.abc import Mapping

from hgcn.records.document import Span
from hgcn.records.results import Cluster, ResolvedDocument
from hgcn.stories.boilerplate import is_notice
from hgcn.stories.datelines import is_dateline
from hgcn.stories.reports import EMOJI, shown_headline
from hgcn.stories.words import is_prose, words_of

_TITLE_CHARACTERS = 110
_SENTENCES = 20  # a notice or a menu may come first
MENTIONS = 40  # the first of a document, which are all that a title is chosen by
_MARGIN = 30  # characters of emoji
_WORDLESS = re.compile(f"[ {EMOJI}]+")
_CREDIT = re.compile(r"By\W+[A-Z]|(?i:(?:file )?(?:photo|image)\s*:)|https?\s?:")


def story_title(documents: list[ResolvedDocument], clusters: Mapping[str, Cluster]) -> str:
    """The headline, or else the first sentence, that holds most of what is widely reported."""
    openings = []
    for document in documents:
        if opening := headline(document):
            inside = {m.cluster for m in document.mentions[:MENTIONS] if m.text in opening}
            weight = sum(clusters[cluster].sources for cluster in inside) / (len(opening) + 40)
            is_headline = bool(document.given.title) or not is_prose(opening)
            openings.append((is_headline and len(opening) <= _TITLE_CHARACTERS, weight, opening))
    if openings:
        title = max(openings)[2]
    else:
        lines = (shown_headline(line) for d in documents for line in d.text[:2000].splitlines())
        title = max(filter(_tells, lines), key=lambda s: (len(s), s), default=documents[0].id)
    return title if len(title) <= _TITLE_CHARACTERS else title[: _TITLE_CHARACTERS - 1] + "…"


def headline(document: ResolvedDocument) -> str:
    """Its `title`, or else its first sentence that tells something, or else nothing."""
    if _tells(title := shown_headline(document.given.title or "")):
        return title
    # Boilerplate is known here by having no detected mention.
    is_detected = document.mentions and "mentions" not in document.given.model_fields_set
    first = document.mentions[0].start if is_detected else 0
    for words in document.sentences[:_SENTENCES]:
        start, end = words[0][0], words[-1][1]
        start, end = _with_emoji(document.text, start, end)
        lines = document.text[start:end].splitlines()  # a date may run on into the next line
        text = shown_headline(" ".join(line for line in lines if not is_dateline(line)))
        if end > first and len(words_of(text)) > 2 and _tells(text):
            return text
    return ""


def _with_emoji(text: str, start: int, end: int) -> Span:
    """They are no words, so those at a sentence's ends lie outside its span."""
    before = _WORDLESS.match(text[max(start - _MARGIN, 0) : start][::-1])
    after = _WORDLESS.match(text[end : end + _MARGIN])
    return start - (before.end() if before else 0), end + (after.end() if after else 0)


def _tells(text: str) -> bool:
    has_words = any(word.isalpha() for word in words_of(text))
    return has_words and not (is_dateline(text) or is_notice(text) or _CREDIT.match(text))
