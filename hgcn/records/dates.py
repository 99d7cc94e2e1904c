"""Dates as people and programs write them."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Literal

from dateutil import parser

DateOrder = Literal["dmy", "mdy"]

_MONTH = f"(?:{'|'.join(name for names in parser.parserinfo.MONTHS for name in names)})"
_DAY, _YEAR = r"(\d\d?)(?:st|nd|rd|th)?", r"([12]\d{3})"
_FORMS = [
    re.compile(rf"\b{form}(?!\d)", re.IGNORECASE)
    for form in (
        rf"{_YEAR} ?[-/.] ?(\d\d?) ?[-/.] ?{_DAY}",
        rf"({_MONTH})[ .]+{_DAY}[ ,]+{_YEAR}",
        rf"{_DAY}(?: of)?[ .-]+({_MONTH})[ .,-]+{_YEAR}",
    )
]
_YEAR_FIRST = re.compile(r"\d{4} ?[-/.] ?\d\d? ?[-/.]")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d\d?) ?([-/. ]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?![\d:])")
_NUMBER = re.compile(r"(\d+)(?:\.\d*)?", re.ASCII)
_COMPACT = re.compile(r"(19|20)\d{6}(\d{4}|\d{6})?|20\d{8}")  # as epoch seconds, the last is 2033+
_TICKS_A_SECOND = {9: 1, 10: 1, 12: 10**3, 13: 10**3, 15: 10**6, 16: 10**6, 18: 10**9, 19: 10**9}
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_LONGEST = 200


def find_date(text: str) -> tuple[date, str] | None:
    """A date in `text` that can be read in only one way, and the rest of `text`."""
    for match in filter(None, (form.search(text) for form in _FORMS)):
        day, is_numeric = _parse(" ".join(match.groups())), "".join(match.groups()).isdigit()
        # dateutil would exchange the day and month of 2024-13-01.
        if day and (not is_numeric or day.month == int(match[2])):
            return day, text.replace(match[0], "")
    return None


@lru_cache(maxsize=10_000)
def readings(written: str) -> dict[DateOrder, date]:
    """The day that a date field means under each order in which it is a date at all."""
    written = " ".join(written[:_LONGEST].split())
    if number := _NUMBER.fullmatch(written):
        day = _from_number(number[1])
    elif found := find_date(written):
        day = found[0]
    elif match := _YEAR_LAST.search(written):
        first, _, second, year = match.groups()
        orders: dict[DateOrder, tuple[str, str]] = {"dmy": (second, first), "mdy": (first, second)}
        days = {order: _parse(f"{m}/{d}/{year}") for order, (m, d) in orders.items()}
        return {o: day for o, day in days.items() if day and day.month == int(orders[o][0])}
    else:
        day = None if _YEAR_FIRST.search(written) else _parse(written)
    return {"dmy": day, "mdy": day} if day else {}


def read_date(written: str, order: DateOrder | None = None) -> date:
    found = readings(written)
    if order in found:
        return found[order]
    if not found:
        raise ValueError(f"the date {written!r:.40} is not like 2024-03-31")
    if len(set(found.values())) > 1:
        raise ValueError(f"the date {written!r:.40} could be {found['dmy']} or {found['mdy']}")
    return next(iter(found.values()))


def _from_number(digits: str) -> date | None:
    """20240331 and the like, time since 1970 in any usual unit, or a spreadsheet's day number."""
    if _COMPACT.fullmatch(digits):
        with suppress(ValueError):
            return date.fromisoformat(digits[:8])
    elif ticks := _TICKS_A_SECOND.get(len(digits)):
        day = date(1970, 1, 1) + timedelta(seconds=int(digits) // ticks)
        return day if day.year < 2100 else None
    elif len(digits) == 5 and digits[0] in "2345":
        return _SPREADSHEET_EPOCH + timedelta(int(digits))
    return None


@lru_cache(maxsize=10_000)
def _parse(written: str) -> date | None:
    """dateutil fills in what is missing, so a whole date is one that no default changes."""
    try:
        first, second = (
            parser.parse(written, default=datetime(2000 + n, n, n), ignoretz=True) for n in (1, 3)
        )
    except ValueError, ArithmeticError:
        return None
    return first.date() if first == second else None
