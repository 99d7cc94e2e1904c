"""The rows of CSV, JSON, Parquet and data frames."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import IO, Any, TextIO

from hgcn.formats.columns import Columns, Row
from hgcn.formats.intake import MOST_CHARACTERS, MOST_DOCUMENTS, too_many
from hgcn.records.document import Document
from hgcn.records.jsonl import json_lines
from hgcn.runtime.errors import InputError
from hgcn.runtime.notices import listed
from hgcn.runtime.streams import Spool

Rows = Iterator[tuple[str, Any]]  # each with its place in the file, for errors
_Lines = Sequence[tuple[int, list[str]]]  # each row's first line, and its cells

_SEPARATORS = ",;\t|"
_NOT_FOR_CELLS = ("mentions", "tokens", "sentences", "annotated")  # lists, which no cell holds
_ROWS_ABOVE_HEADER = 20
_LONGEST_NAME = 60
_DEEPEST_WRAPPER = 4
_ROWS_AT_ONCE = 500


def json_rows(text: TextIO, name: str, columns: Columns) -> Rows:
    for line, value in json_lines(text, name):
        if (inside := _unwrapped(value, columns, f"{name}:{line}")) is None:
            yield f"{name}:{line}", value
        else:
            yield from ((f"{name}:{line}, item {n}", row) for n, row in enumerate(inside, 1))


def _unwrapped(value: Any, columns: Columns, source: str) -> list[Any] | None:
    """The documents in `value`, unless it is one itself."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict) or columns.has_text(value, lesser=False):
        return None
    if len(lists := dict(_lists(value, columns))) > 1:
        raise InputError(source, f"each of {listed(list(lists))} could be the documents; keep one")
    if lists:
        return lists.popitem()[1]
    return _transposed(value) if columns.candidates("text", value) else None


def _lists(value: Row, columns: Columns, path: str = "") -> Iterator[tuple[str, list[Any]]]:
    for key, item in value.items():
        if isinstance(item, list) and any(map(columns.has_text, item)):
            yield path + key, item
        elif isinstance(item, dict) and path.count(".") < _DEEPEST_WRAPPER:
            yield from _lists(item, columns, f"{path}{key}.")


def _transposed(table: Row) -> list[Row] | None:
    """A column under each key, as pandas writes JSON by default."""
    cells = [dict(enumerate(c)) if isinstance(c, list) else c for c in table.values()]
    if not all(isinstance(c, dict) and c.keys() == cells[0].keys() for c in cells):
        return None
    if not all(str(key).isdigit() for key in cells[0]):
        return None
    return [{name: c[key] for name, c in zip(table, cells, strict=True)} for key in cells[0]]


def parquet_rows(content: IO[bytes], name: str) -> Rows:
    import pyarrow  # slow to import
    from pyarrow.parquet import ParquetFile

    try:
        file = ParquetFile(content)
        if file.metadata.num_rows > MOST_DOCUMENTS:
            raise too_many(name)
        batches = file.iter_batches(_ROWS_AT_ONCE, use_threads=False)
        for number, row in enumerate((row for some in batches for row in some.to_pylist()), 1):
            yield f"{name}, row {number}", row
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        raise InputError(name, f"not readable as Parquet: {error}") from error


def frame_rows(frame: Any) -> list[Row] | None:
    """The rows of a pandas, Polars or Arrow table, and None for anything else."""
    if hasattr(frame, "collect_schema"):
        return frame.lazy().collect().to_dicts()
    if hasattr(frame, "column_names") and hasattr(frame, "to_pylist"):
        return frame.to_pylist()
    if hasattr(frame, "itertuples"):
        if not frame.columns.is_unique:
            raise InputError("the frame", "two columns have the same name")
        named = [name for name in frame.index.names if name and name not in frame.columns]
        return (frame.reset_index(named) if named else frame).to_dict("records")
    return None


def is_table(text: str, columns: Columns) -> bool:
    """Whether text with no telling suffix starts with a header, where prose would have words."""
    lines = [line for line in re.split(r"[\r\n]+", text[:10_000]) if line.strip()]
    for separator in _SEPARATORS:
        for number, line in enumerate(lines[:-1][:_ROWS_ABOVE_HEADER]):
            cells = [cell.strip('" ') for cell in line.split(separator)]
            if any(len(cell.split()) > 3 for cell in cells):
                continue
            known, is_spaced = columns.known(cells), f"{separator} " in line
            if number == 0 and (cells == ["text"] or (cells[1:] and len(known) > is_spaced)):
                return cells[0] != "" or separator != "|"  # that is a Markdown table
            if "text" in known and len(known) > 1 and not is_spaced:
                return True
    return False


def csv_rows(text: TextIO, name: str, columns: Columns) -> Rows:
    """The separator is the one that gives a text column, and rows that fit the header."""
    if not any(line.strip() for line in text):
        return iter(())
    faults = []
    limit = csv.field_size_limit(2 * MOST_CHARACTERS)  # it belongs to the whole process
    try:
        for separator in _SEPARATORS:
            try:
                if lines := _table(text, name, separator, columns):
                    return iter(Spool(_named_cells(lines, name, columns)))
            except InputError as fault:
                faults.append(fault)
    finally:
        csv.field_size_limit(limit)
    cause = "the header has no column named text, body or the like; name it with --column text=NAME"
    raise faults[0] if faults else InputError(f"{name}:1", cause)


def _table(text: TextIO, name: str, separator: str, columns: Columns) -> _Lines:
    def split(quoting: Any) -> _Lines:
        return _from_header(_split(text, name, separator, quoting), columns)

    if separator != "\t":
        return split(csv.QUOTE_MINIMAL)
    # Spreadsheets quote a TSV's cells, but other programs take a quotation mark as text.
    # Read as the first kind, the second has broken quotes, or cells that swallow rows.
    bare = split(csv.QUOTE_NONE)
    fits = len({len(cells) for _, cells in bare}) == 1
    try:
        quoted = split(csv.QUOTE_MINIMAL)
    except InputError:
        if not fits:
            raise
        return bare
    swallowed = any(re.search(r"[\r\n][^\t\r\n]+\t|\t.*[\r\n]\S", c) for _, r in quoted for c in r)
    return bare if fits and swallowed else quoted


def _split(
    text: TextIO, name: str, separator: str, quoting: Any
) -> Iterator[tuple[int, list[str]]]:
    text.seek(0)
    is_spaced = f"{separator} " in text.read(200).partition("\n")[0]
    text.seek(0)
    reader = csv.reader(
        text,
        delimiter=separator,
        quoting=quoting,
        skipinitialspace=is_spaced,
        strict=True,
    )
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{name}:{line}", f"a broken row: {error}") from error


def _from_header(lines: Iterator[tuple[int, list[str]]], columns: Columns) -> _Lines:
    """The header and its rows, without the titles above it. Empty if it names no text."""
    most_known = 0
    try:
        for number, header in enumerate(islice(lines, _ROWS_ABOVE_HEADER)):
            known = columns.known(header[1])
            # Under a header with no text column, a cell that says "article" is data.
            is_header = len(known) > most_known and max(map(len, header[1])) <= _LONGEST_NAME
            if "text" in known and (is_header or number == 0):
                break
            most_known = max(most_known, len(known))
        else:
            return []
    except InputError:
        return []
    # Files that were joined repeat the header.
    body = (row for row in lines if [row[1][0].lstrip("\ufeff"), *row[1][1:]] != header[1])
    return Spool(chain([header], islice(body, MOST_DOCUMENTS + 1)))


def _named_cells(lines: _Lines, name: str, columns: Columns) -> Rows:
    first, cells = next(body := iter(lines))
    header = [Document.field_name(c.strip()) or f"column_{n}" for n, c in enumerate(cells, 1)]
    header = [f"csv_{column}" if column in _NOT_FOR_CELLS else column for column in header]
    if len(set(header)) < len(header):
        raise InputError(f"{name}:{first}", "two columns have the same name")
    for line, cells in body:
        row = dict(zip(header, cells, strict=False))
        if any(cell.strip() for cell in cells[len(header) :]) or not columns.has_text(row):
            cause = f"a broken row: {len(cells)} cells, under a header of {len(header)}"
            raise InputError(f"{name}:{line}", cause)
        row |= {label: row[label].strip() for label in ("id", "topic", "date") if label in row}
        yield f"{name}:{line}", row
