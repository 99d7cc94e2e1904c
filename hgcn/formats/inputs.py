"""Reading text files, folders, JSONL, CSV and standard input."""

import csv
import io
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from hgcn.formats.intake import MOST_CHARACTERS, check_entries
from hgcn.records.document import Document
from hgcn.records.jsonl import JSONL_SUFFIXES, Entry, json_lines
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import decode

STANDARD_INPUT = Path("-")
_FORMATS = {
    **dict.fromkeys(JSONL_SUFFIXES, "jsonl"),
    **dict.fromkeys((".csv", ".tsv"), "csv"),
    **dict.fromkeys((".txt", ".text", ".md", ""), "text"),
}
_NOT_FOR_CELLS = ("mentions", "tokens", "sentences", "annotated")  # lists, which no cell holds


class Inputs(NamedTuple):
    files: list[Path]
    skipped: list[Path]  # in a folder, and of no format that is read


def find_inputs(paths: Sequence[Path]) -> Inputs:
    """A folder gives the files at any depth, but for hidden ones. A file counts once."""
    files: dict[Path, Path] = {}
    skipped = []
    for path in paths:
        found = [path]
        if path.is_dir():
            inside = [p for p in sorted(path.rglob("*")) if p.is_file() and not _is_hidden(p, path)]
            found = [file for file in inside if file.suffix.lower() in _FORMATS]
            skipped += [file for file in inside if file.suffix.lower() not in _FORMATS]
            if not found:
                raise InputError(path, "holds no .txt, .md, .jsonl or .csv file")
        elif path != STANDARD_INPUT and not path.exists():
            raise InputError(path, "no such file or folder")
        for file in found:
            files.setdefault(file.resolve(), file)
    return Inputs(list(files.values()), skipped)


def read_inputs(files: list[Path], format: str | None = None) -> list[Document]:
    entries = (entry for file in files for entry in _entries(file, format, alone=len(files) == 1))
    if not (documents := check_entries(entries)):
        raise InputError(", ".join(map(str, files)), "no documents")
    return documents


def _is_hidden(path: Path, folder: Path) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in path.relative_to(folder).parts)


def _entries(path: Path, format: str | None, *, alone: bool) -> Iterator[Entry]:
    if path == STANDARD_INPUT:
        name, text = "stdin", decode(sys.stdin.buffer.read(), "stdin")
        format = format or ("jsonl" if re.match(r'\s*\{\s*"', text) else "text")
    else:
        name = path.as_posix().encode(errors="backslashreplace").decode()
        text, format = (
            decode(path.read_bytes(), name),
            format or _FORMATS.get(path.suffix.lower(), "text"),
        )
    if format == "text":
        yield Entry(name, name, {"text": text})
        return
    rows = json_lines(text, name) if format == "jsonl" else _csv_rows(text, name)
    for position, (line, fields) in enumerate(rows, 1):
        yield Entry(f"{name}:{line}", str(position) if alone else f"{name}:{position}", fields)


def _csv_rows(text: str, name: str) -> list[tuple[int, dict[str, Any]]]:
    """The separator is the one that gives a text column, and rows that fit the header."""
    faults = []
    for separator in ",;\t":
        limit = csv.field_size_limit(2 * MOST_CHARACTERS)  # it belongs to the whole process
        try:
            if (rows := _split_rows(text, name, separator)) is not None:
                return rows
        except InputError as fault:
            faults.append(fault)
        finally:
            csv.field_size_limit(limit)
    raise faults[0] if faults else InputError(f"{name}:1", "the header has no column named text")


def _split_rows(text: str, name: str, separator: str) -> list[tuple[int, dict[str, Any]]] | None:
    """None if, with this separator, no column is named text."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
    header: list[str] = []
    rows, line = [], 1
    try:
        for cells in reader:
            if header and any(cell.strip() for cell in cells):
                if len(cells) <= header.index("text") or any(cells[len(header) :]):
                    raise csv.Error(f"{len(cells)} cells, under a header of {len(header)}")
                rows.append((line, _fields(header, cells)))
            elif not header and "text" in _header(cells):
                header = _header(cells)
                if len(set(header)) < len(header):
                    raise csv.Error("two columns have the same name")
            elif not header and sum(map(bool, cells)) > 1:
                return None  # only a title may stand above the header
            line = reader.line_num + 1
    except csv.Error as error:
        if not header:
            return None
        raise InputError(f"{name}:{line}", f"a broken row: {error}") from error
    return rows if header else None


def _header(cells: list[str]) -> list[str]:
    names = [Document.field_name(cell.strip()) or f"column_{n}" for n, cell in enumerate(cells, 1)]
    return [f"csv_{name}" if name in _NOT_FOR_CELLS else name for name in names]


def _fields(header: list[str], cells: list[str]) -> dict[str, Any]:
    """An empty id, topic or date is an absent one."""
    fields = dict(zip(header, cells, strict=False))
    labels = {name: fields.pop(name).strip() for name in ("id", "topic", "date") if name in fields}
    return {name: label for name, label in labels.items() if label} | fields
