"""From the rows of an export to documents' fields: which column is which, and what is absent."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import Any, get_args

from hgcn.records.dates import DateOrder, find_date, read_date, readings
from hgcn.records.document import Document
from hgcn.records.jsonl import Entry
from hgcn.runtime.errors import InputError
from hgcn.runtime.notices import listed

Row = dict[str, Any]

# In lower case and without punctuation. Of a field's names, the earlier is preferred.
_USUAL_NAMES = {
    "text": """text content body fulltext bodytext maintext articletext articlebody articlecontent
        storytext contenttext textcontent plaintext rawtext article""",
    "title": "title headline webtitle articletitle heading",
    "date": """date publishedat published publisheddate publishdate publicationdate datepublished
        datepublish pubdate publishedon publishedtime webpublicationdate articledate datetime
        seendate createdat createdutc timestamp""",
    "source": "source sourcename outlet publication publisher newspaper sitename sourcedomain",
    "url": "url link weburl articleurl permalink",
    "id": "id",
    "topic": "topic",
}
_NAMES = {field: names.split() for field, names in _USUAL_NAMES.items()}
_LESSER_TEXTS = "description summary abstract snippet message".split()  # failing the others
# What pandas, R, spreadsheets and databases write for a missing value.
_ABSENT = frozenset(["", *r"NA N/A n/a #N/A <NA> NaN nan NaT NULL null None \N".split()])
_NO_DATE = ("0000-00-00", "0001-01-01")  # as MySQL and Go write it
_SURROGATE = re.compile("[\ud800-\udfff]")
_HOW_TO_NAME = "name it, as in --column text=NAME"


class Columns:
    """Reads tables of rows. `named` maps a field to the user's column, or to "" for none."""

    def __init__(
        self, named: Mapping[str, str] | None = None, date_order: DateOrder | None = None
    ) -> None:
        self._named, self._date_order = dict(named or {}), date_order
        if odd := [field for field in self._named if field not in _NAMES]:
            raise InputError("columns", f"expected one of {', '.join(_NAMES)}, got {odd[0]!r}")
        if date_order not in (None, *get_args(DateOrder)):
            raise InputError("date_order", f"expected dmy or mdy, got {date_order!r}")
        self._unseen = {column for column in self._named.values() if column}
        self._candidates = lru_cache(1000)(self._find_candidates)  # rows share their names
        self.notices: dict[str, None] = {}

    def candidates(self, field: str, names: Iterable[str]) -> list[str]:
        """Those of `names` that could be `field`, the best first."""
        return self._candidates(field, tuple(names))

    def _find_candidates(self, field: str, names: tuple[str, ...]) -> list[str]:
        by_key = defaultdict(list)
        for name in sorted(names, key=lambda name: name != field):
            by_key[_key(name)].append(name)
        if (column := self._named.get(field)) == "":
            return []
        if column and _key(column) in by_key:
            return sorted(by_key[_key(column)], key=lambda name: name != column)[:1]
        found = [name for key in _NAMES[field] for name in by_key.get(key, [])]
        if field == "text" and not found:
            return [name for key in _LESSER_TEXTS for name in by_key.get(key, [])]
        return found

    def known(self, names: list[str]) -> list[str]:
        """The fields that `names` could supply."""
        return [field for field in _NAMES if self.candidates(field, names)]

    def has_text(self, row: Any, *, lesser: bool = True) -> bool:
        """With `lesser`, a summary will do."""
        names = self.candidates("text", _texts(self._flat(row))) if isinstance(row, dict) else []
        return bool(names) and (lesser or _key(names[0]) not in _LESSER_TEXTS)

    def read(
        self, entries: Iterable[Entry], spool: Callable[[Iterable[Entry]], Sequence[Entry]]
    ) -> Iterator[Entry]:
        """The same entries, with fields that `Document` takes. Other columns pass through."""
        table = spool(entry._replace(fields=_as_row(entry)) for entry in entries)

        def rows() -> Iterator[Entry]:
            return (entry for entry in table if isinstance(entry.fields, dict))

        if (first := next(rows(), None)) and not any(self.has_text(row.fields) for row in rows()):
            names = ", ".join(first.fields)
            raise InputError(first.source, f"no text among {names:.200}; {_HOW_TO_NAME}")
        dates = {self._date_column(entry.fields) for entry in rows()}
        order = self._date_order or _date_order(written for _, written in dates)
        # A column such as `published` may hold something else.
        are_dates = {name for name, written in dates if written and readings(written)}
        are_dates |= {name for name, _ in dates if _key(name) == "date" or "date" in self._named}
        for entry in table:
            if isinstance(row := entry.fields, dict):
                name, written = self._date_column(row)
                taken = self._take_fields(row, entry.source)
                if written and name in are_dates:
                    taken["date"] = name
                    self._put(row, "date", name, _date(written, name, order, entry.source))
                elif _key(name) == "date":
                    del row[name]
                if renamed := [f"{name} as {f}" for f, name in taken.items() if _key(name) != f]:
                    self.notices[f"Read {', '.join(renamed)}"] = None
            yield entry

    def check_named(self) -> None:
        """Once all is read: each file may lack a named column, but not all of them."""
        if self._unseen:
            raise InputError("columns", f"no input has a column named {min(self._unseen)!r}")

    def _flat(self, row: Row) -> Row:
        """With the nested values that the user named, such as `fields.body`."""
        nested = {}
        for path in (column for column in self._named.values() if "." in column):
            value: Any = row
            for step in path.split("."):
                value = value.get(step) if isinstance(value, dict) else None
            if value is not None:
                nested[path] = value
        return nested | row if nested else row

    def _date_column(self, row: Row) -> tuple[str, str | None]:
        flat = self._flat(row)
        for name in self.candidates("date", flat):
            if (value := _label(flat[name])) is not None or _key(name) == "date":
                return name, None if value is None else str(value)
        return "", None

    def _take_fields(self, row: Row, source: str) -> dict[str, str]:
        """Fill in all but the date, and say from which columns."""
        flat, taken = dict(self._flat(row)), {}
        if self._unseen:
            keys = set(map(_key, flat))
            self._unseen = {column for column in self._unseen if _key(column) not in keys}
        for field in (field for field, column in self._named.items() if not column):
            self._set_aside(row, field)
        text = ""
        if names := self.candidates("text", _texts(flat)):
            if len(names) > 1:
                could = f"each of {listed(names)} could be the text"
                if _key(names[0]) != "text":
                    raise InputError(source, f"{could}; {_HOW_TO_NAME}")
                self.notices[f"Read {names[0]}, though {could}; --column text=NAME chooses"] = None
            taken["text"], text = names[0], flat[names[0]]
            row.pop(names[0], None)
        is_absent = text is None or (str(text).strip() in _ABSENT - {""} and "mentions" not in row)
        self._put(row, "text", taken.get("text", "text"), "" if is_absent else text)
        for field in ("id", "topic", "title", "source", "url"):
            for name in self.candidates(field, flat):
                if (value := _label(flat[name])) is None:
                    if _key(name) == field:
                        row.pop(name, None)
                elif _key(name) == field or field in self._named or isinstance(value, str):
                    taken[field] = name
                    self._put(row, field, name, value)
                    break
        return taken

    def _put(self, row: Row, field: str, column: str, value: Any) -> None:
        if _key(column) == field:
            if column != field and Document.field_name(column) == field:
                row.pop(column, None)
        else:
            self._set_aside(row, field)
        row[field] = value

    @staticmethod
    def _set_aside(row: Row, field: str) -> None:
        """A column with a field's name is kept when the user names another."""
        for name in [name for name in row if Document.field_name(name) == field]:
            row[f"own_{field}"] = row.pop(name)


@lru_cache(maxsize=10_000)
def _key(name: str) -> str:
    """`_id` and `_source` are a database's own, and keep their mark."""
    return "_" * name.startswith("_") + re.sub(r"[\W_]", "", name.lower())


def _texts(row: Row) -> list[str]:
    return [name for name, value in row.items() if not isinstance(value, dict | list | bool)]


def _as_row(entry: Entry) -> Any:
    if isinstance(entry.fields, Document):
        return entry.fields
    try:
        row = _as_json(entry.fields)
    except RecursionError as error:
        raise InputError(entry.source, "nested too deeply") from error
    if isinstance(entry.fields, str | float) or row is None:
        return {"text": row}
    if not isinstance(row, dict):
        got = type(entry.fields).__name__
        raise InputError(entry.source, f"expected an object with a `text`, got {got}")
    return row


def _as_json(value: Any) -> Any:
    """With None for a missing value, and U+FFFD, of the same length, for half an emoji."""
    if isinstance(value, str):
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    if isinstance(value, int | None):
        return value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, Mapping):
        return {_as_json(str(key)): _as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_json(item) for item in value]
    if type(value).__name__ in ("NAType", "NaTType"):  # pandas need not be installed
        return None
    if isinstance(value, date):
        return value.isoformat()
    return _as_json(value.tolist()) if hasattr(value, "tolist") else value


def _label(value: Any) -> Any:
    if isinstance(value, str):
        return None if value.strip() in _ABSENT or value.startswith(_NO_DATE) else value
    # One missing value turns a frame's column of integers into floats.
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _date_order(column: Iterable[str | None]) -> DateOrder | None:
    """The order that some dates of the column need, if none needs the other."""
    needed = {
        order for day in column if day and len(found := readings(day)) == 1 for order in found
    }
    return needed.pop() if len(needed) == 1 else None


def _date(written: str, column: str, order: DateOrder | None, source: str) -> str:
    """The user's own `date` stays as it is written if it is plain by itself."""
    try:
        day = read_date(written, order)
    except ValueError as error:
        advice = "--date-order dmy or mdy" if readings(written) else "--column date= to ignore it"
        raise InputError(source, f"{error}; give {advice}") from error
    return written if _key(column) == "date" and find_date(written) else day.isoformat()
