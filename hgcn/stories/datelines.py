"""The day on which a document says that it was published."""

import re
from datetime import date

from hgcn.annotation.markup import without_markup
from hgcn.records.dates import find_date
from hgcn.records.document import Document
from hgcn.stories.words import MONTHS, WEEKDAYS

_LINES = 5
_NAMES = 6  # of authors, an outlet or a place; a line with more tells something
_LABEL = re.compile(r"\b(?:published|posted|updated?|modified|created|edited|filed|date)\b", re.I)
_STAMP_WORDS = {
    *WEEKDAYS,
    *(day[:letters] for day in WEEKDAYS for letters in (3, 4, 5)),
    *MONTHS,
    *"a p m t z am pm at by and last first story time st nd rd th".split(),
    *"utc gmt bst cet ist et est edt ct cst cdt mt mst mdt pt pst pdt".split(),
}
_CAPTION_OR_PAST = re.compile(
    r"\b(?:photo\w*|pictured?|images?|file|archives?|getty|caption|credit|born|died|founded"
    r"|since|until|from|of|in)\b|[a-z] ?/ ?[a-z]",
    re.IGNORECASE,
)
_AFTER_WIRE_DATELINE = re.compile(r"(?<=\d{4}) ?\)? ?(?:--|[–—]|- ).*")


def day_of(document: Document) -> date | None:
    """Its `date`, or else the plainest date stamp among its first lines."""
    if document.day:
        return document.day
    lines = re.findall(r"\S.*", without_markup(document.text[:2000])[0])[:_LINES]
    stamps = filter(None, (_stamp(_AFTER_WIRE_DATELINE.sub("", line)) for line in lines))
    return min(stamps, key=lambda stamp: stamp[1], default=(None, 0))[0]


def is_dateline(line: str) -> bool:
    return _stamp(line) is not None


def _stamp(line: str) -> tuple[date, int] | None:
    """The date of a line that only says when, where and by whom, and how many names it holds."""
    if not (re.search(r"\d{4}", line) and (found := find_date(line))):
        return None
    day, rest = found
    is_labelled = bool(_LABEL.search(rest))
    words = re.findall(r"[^\W\d]+", _LABEL.sub("", rest))
    names = [w for w in words if w.lower() not in _STAMP_WORDS and not (is_labelled and w == "on")]
    tells = any(name.islower() or name == "On" for name in names) or _CAPTION_OR_PAST.search(rest)
    if tells or len(names) > _NAMES or (names and rest.rstrip().endswith(".") and not is_labelled):
        return None
    return day, 0 if is_labelled else len(names)
