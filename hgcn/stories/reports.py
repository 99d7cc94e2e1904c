"""What a document reports, as copies and stories are found from it."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from typing import NamedTuple

from hgcn.annotation.markup import without_markup
from hgcn.annotation.normalisation import one_line, plain
from hgcn.records.annotation import Segments
from hgcn.records.document import Document
from hgcn.stories.boilerplate import TITLE, Boilerplate, find_boilerplate
from hgcn.stories.datelines import day_of, is_dateline
from hgcn.stories.words import is_prose, words_of

# What segmentation leaves. "x <y and z> w" and "<ann@example.org>" are not markup.
_OTHER_MARKUP = re.compile(
    r"<(script|style)\b[^<>]*>[^<]*</\1>|<![^<>]*>|</?[a-z]+\d?(?:\s[^<>=]*=[^<>]*)?\s?/?>",
    re.IGNORECASE,
)
EMOJI = "\u200d\ufe0f\u2190-\u2bff\U0001f000-\U0001faff"  # as ranges of a pattern
_SITE_NAME = re.compile(r" \| | [-–—] (?=\S+\.(?:com|org|net)\b)")


class Report(NamedTuple):
    sentences: tuple[str, ...]  # with no boilerplate, markup or date stamp, unless it is a draft
    title: str = ""
    day: int = 0  # as an ordinal, or 0 if it is unknown


def draft_of(document: Document, segments: Segments) -> Report:
    """With all its sentences, as it takes other documents to tell which are boilerplate."""
    day, title = day_of(document), headline_text(document.title or "")
    return Report(tuple(_sentences(document, segments)), title, day.toordinal() if day else 0)


def boilerplate_of(drafts: Sequence[Report]) -> list[Boilerplate]:
    found = find_boilerplate([d.sentences for d in drafts], [d.title for d in drafts])
    return [
        Boilerplate(ignored, unread | {n for n, text in enumerate(draft.sentences) if not text})
        for draft, (ignored, unread) in zip(drafts, found, strict=True)
    ]


def report_of(draft: Report, ignored: Container[int]) -> Report:
    told = (text for n, text in enumerate(draft.sentences) if n not in ignored)
    sentences = tuple(_without_site(text) for text in told if not is_dateline(text))
    title = draft.title if draft.sentences and TITLE not in ignored else ""
    return Report(sentences, title, draft.day)


def without_unread(segments: Segments, unread: Container[int]) -> Segments:
    """Boilerplate is not `complete`, so nothing is detected in it."""
    return replace(segments, complete=[n for n in segments.complete if n not in unread])


def headline_text(line: str) -> str:
    return _without_site(one_line(_OTHER_MARKUP.sub(" ", without_markup(line)[0])).strip())


def shown_headline(line: str) -> str:
    """The same with its emoji, which the models do not see."""
    pieces = re.split(f"([{EMOJI}]+)", _OTHER_MARKUP.sub(" ", without_markup(line)[0]))
    pieces[::2] = map(plain, pieces[::2])
    return _without_site(" ".join("".join(pieces).split()))


def _without_site(line: str) -> str:
    """A page's title may end in " - example.com | Local news"."""
    first = _SITE_NAME.split(line, maxsplit=1)[0]
    return first if first.count(" ") >= 3 and not is_prose(line) else line


def _sentences(document: Document, segments: Segments) -> list[str]:
    """One that is mostly markup is empty."""
    if not _OTHER_MARKUP.search(without_markup(document.text)[0]):
        return [" ".join(words) for words in segments.sentences]
    blanked = _OTHER_MARKUP.sub(lambda match: " " * len(match[0]), document.text)
    found = []
    for words, spans in zip(segments.sentences, segments.offsets, strict=True):
        shown = one_line(without_markup(blanked[spans[0][0] : spans[-1][1]])[0]).strip()
        found.append(shown if 2 * len(words_of(shown)) > len(words_of(" ".join(words))) else "")
    return found
