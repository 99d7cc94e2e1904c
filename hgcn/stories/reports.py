"""What a document reports, as copies and stories are found from it."""

import re
from typing import NamedTuple

from hgcn.annotation.markup import without_markup
from hgcn.annotation.normalisation import one_line
from hgcn.records.annotation import Segments
from hgcn.records.document import Document
from hgcn.stories.boilerplate import TITLE, find_boilerplate
from hgcn.stories.datelines import day_of, is_dateline
from hgcn.stories.words import is_prose, words_of

# What segmentation leaves. "x <y and z> w" and "<ann@example.org>" are not markup.
_OTHER_MARKUP = re.compile(
    r"<(script|style)\b[^<>]*>[^<]*</\1>|<![^<>]*>|</?[a-z]+\d?(?:\s[^<>=]*=[^<>]*)?\s?/?>",
    re.IGNORECASE,
)
_SITE_NAME = re.compile(r" \| | [-–—] (?=\S+\.(?:com|org|net)\b)")


class Report(NamedTuple):
    sentences: tuple[str, ...]  # with no boilerplate, markup or date stamp
    title: str = ""
    day: int = 0  # as an ordinal, or 0 if it is unknown


def read_reports(
    documents: list[Document], segments: list[Segments]
) -> tuple[list[Report], list[set[int]]]:
    """Each document's report, and its sentences in which no mention is to be looked for."""
    texts = list(map(_sentences, documents, segments))
    titles = [headline_text(document.title or "") for document in documents]
    boilerplate, reports, unread = find_boilerplate(texts, titles), [], []
    for document, title, own, found in zip(documents, titles, texts, boilerplate, strict=True):
        told = (text for n, text in enumerate(own) if n not in found.ignored)
        sentences = tuple(_without_site(text) for text in told if not is_dateline(text))
        day = day_of(document)
        reports.append(
            Report(
                sentences,
                title if own and TITLE not in found.ignored else "",
                day.toordinal() if day else 0,
            )
        )
        unread.append(found.unread | {n for n, text in enumerate(own) if not text})
    return reports, unread


def headline_text(line: str) -> str:
    return _without_site(one_line(_OTHER_MARKUP.sub(" ", without_markup(line)[0])).strip())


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
