"""From an expression of `times.py` and the document's date to a value in ISO 8601.

| expression | example |
| --- | --- |
| `date YEAR MONTH DAY` | "May 2019"; a part that is not stated is 0 |
| `shift N UNIT` | "yesterday", "last year", "two months ago" |
| `year N MONTH DAY` | "in May last year" |
| `week N WEEKDAY` | "Monday of next week" |
| `weekday WEEKDAY DIRECTION` | "Monday" |
| `month MONTH DAY DIRECTION YEAR` | "Nov. 5"; YEAR is the last that the text named |
"""

from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

_SUNDAY = 6
# The days from the document's date that a weekday may mean. Outside them it has no value.
_DAYS = {
    "past": range(-6, 1),
    "future": range(0, 6),  # "would pass on Wednesday" may be written on Thursday
    "lately": range(-4, 1),
    "soon": range(0, 4),
    "unknown": range(0, 1),
    "last": range(-7, -1),  # on a Tuesday, "last Monday" may or may not be yesterday
    "next": range(4, 8),
}
# Likewise the months.
_MONTHS = {
    "past": range(-11, 1),
    "future": range(0, 12),
    "lately": range(-6, 2),
    "soon": range(-1, 7),
    "unknown": range(-3, 4),
    "last": range(-12, -1),
    "next": range(2, 13),
}
_RECENT = 1  # months within which a date is news, whatever year the text has named


def anchor(expression: str, day: date | None) -> str | None:
    """A day, week, month or year. None if it needs a `day`, is in doubt, or does not exist."""
    kind, *words = expression.split()
    try:
        if kind == "date":
            return _written(*map(int, words))
        return _relative(kind, words, day) if day else None
    except ValueError, OverflowError:  # 30 February, or 70,000 years ago
        return None


def first_day(value: str) -> date:
    """Of the period that a value names."""
    return date.fromisoformat(value if "W" in value else f"{value}-01-01"[:10])


def holds(period: str, value: str) -> bool:
    """Whether `value` lies in `period`."""
    if "W" in period and len(value) == len("2024-03-31"):
        return f"{first_day(value):%G-W%V}" == period
    return value.startswith(period) or ("W" in value and str(first_day(value)).startswith(period))


def _relative(kind: str, words: list[str], today: date) -> str | None:
    match kind, *words:
        case "shift", number, unit:
            return _shifted(today, int(number), unit)
        case "year", number, month, day:
            return _written(today.year + int(number), int(month), int(day))
        case "week", number, weekday if today.weekday() != _SUNDAY:
            return str(today + timedelta(int(weekday) - today.weekday(), weeks=int(number)))
        case "weekday", weekday, direction:
            days = (today + timedelta(number) for number in _DAYS[direction])
            return next((str(day) for day in days if day.weekday() == int(weekday)), None)
        case "month", month, day, direction, year:
            return _in_month(today, int(month), int(day), direction, int(year))
    return None


def _shifted(today: date, number: int, unit: str) -> str | None:
    day = today + relativedelta(**{f"{unit}s": number})
    if unit == "week":  # a Sunday ends the week for some writers, and starts it for others
        return None if today.weekday() == _SUNDAY else f"{day:%G-W%V}"
    return _written(day.year, day.month * (unit != "year"), day.day * (unit == "day"))


def _in_month(today: date, month: int, day: int, direction: str, named_year: int) -> str | None:
    for shift in _MONTHS[direction]:
        years, found = divmod(today.month - 1 + shift, 12)
        if found + 1 != month:
            continue
        year, is_stated = today.year + years, direction in ("last", "next")
        if named_year not in (0, year, today.year) and abs(shift) > _RECENT and not is_stated:
            return None
        # The tense and the calendar disagree, so it may be a year away.
        days = (day - today.day) * bool(day and not shift)
        if (direction == "past" and days > 1) or (direction == "future" and days < -1):
            return None
        return _written(year, month, day)
    return None


def _written(year: int, month: int, day: int) -> str:
    return date(year, month or 1, day or 1).isoformat()[: 10 if day else 7 if month else 4]
