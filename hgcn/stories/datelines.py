"""The day on which a document says that it was published."""

import re
from datetime import date

from hgcn.records.dates import find_date
from hgcn.records.document import Document

_LINES = 4
_OTHER_WORDS = 6  # in a line with more, a date is part of what is told


def day_of(document: Document) -> date | None:
    """Its `date`, or else a date that stands nearly alone on one of its first lines."""
    if document.day:
        return document.day
    for line in re.findall(r"\S.*", document.text[:1000])[:_LINES]:
        found = find_date(line)
        if found and len(re.findall(r"[^\W\d]+", found[1])) <= _OTHER_WORDS:
            return found[0]
    return None
