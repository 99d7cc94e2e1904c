"""Dates as people write them. One of numbers alone is ambiguous unless the year is first."""

import re
from datetime import date

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<year>\d{4})"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*"
_FORMS = [
    re.compile(rf"\b{form}(?!\d)", re.IGNORECASE)
    for form in (
        rf"{_YEAR} ?[-/] ?(?P<month>\d\d?) ?[-/] ?{_DAY}",
        rf"{_MONTH}[ .]+{_DAY}[ ,]+{_YEAR}",
        rf"{_DAY}[ -]+{_MONTH}[ .,-]+{_YEAR}",
    )
]


def find_date(text: str) -> tuple[date, str] | None:
    """A date in `text`, and the rest of `text`."""
    for match in filter(None, (form.search(text) for form in _FORMS)):
        month = match["month"].lower()
        number = _MONTHS.index(month) + 1 if month in _MONTHS else int(month)
        try:
            return date(int(match["year"]), number, int(match["day"])), text.replace(match[0], "")
        except ValueError:
            continue
    return None
