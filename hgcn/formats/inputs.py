"""Reading documents from files and standard input."""

import gzip
import io
import sys
import zlib
from pathlib import Path

from hgcn.formats import file_types
from hgcn.formats.columns import Columns
from hgcn.formats.folders import STANDARD_INPUT, find_inputs
from hgcn.formats.intake import take_in
from hgcn.formats.own_outputs import is_summary
from hgcn.formats.tables import csv_rows, is_table, json_rows, parquet_rows
from hgcn.formats.web_pages import read_page
from hgcn.records.document import Document
from hgcn.records.jsonl import Entry
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import decode

__all__ = ["STANDARD_INPUT", "find_inputs", "read_inputs"]

MOST_UNPACKED_BYTES = 2_000_000_000


def read_inputs(
    files: list[Path], format: str | None = None, columns: Columns | None = None
) -> list[Document]:
    columns = columns or Columns()
    tables = (_entries(file, format, columns, alone=len(files) == 1) for file in files)
    if not (documents := [document for _, document in take_in(tables, columns)]):
        raise InputError(", ".join(map(str, files)), "no documents")
    return documents


def _entries(path: Path, format: str | None, columns: Columns, *, alone: bool) -> list[Entry]:
    if path == STANDARD_INPUT:
        name, content = "stdin", sys.stdin.buffer.read()
    else:
        name, content = (
            path.as_posix().encode(errors="backslashreplace").decode(),
            path.read_bytes(),
        )
    if content.startswith(b"\x1f\x8b"):
        content = _unpacked(content, name)
    _refuse_unread(path, name, content, format)
    declared = format or file_types.READ.get(file_types.suffix_of(path), "text")
    if declared == "parquet" or (content.startswith(b"PAR1") and b"\0" in content):
        rows = parquet_rows(content, name)
    else:
        text = decode(content, name)
        if not format and declared == "text":
            format = file_types.markup_of(text) or ("csv" if is_table(text, columns) else None)
        if (format := format or declared) in ("text", "html"):
            return [Entry(name, name, {"text": text} if format == "text" else read_page(text))]
        try:
            rows = (csv_rows if format == "csv" else json_rows)(text, name, columns)
        except InputError as error:
            if format == declared:
                raise
            raise InputError(error, "if it is one text, give --input-format text") from error
    prefix = "" if alone else f"{name}:"
    return [Entry(source, f"{prefix}{n}", row) for n, (source, row) in enumerate(rows, 1)]


def _unpacked(content: bytes, name: str) -> bytes:
    unpacked = io.BytesIO()
    try:
        with gzip.open(io.BytesIO(content)) as file:
            while unpacked.write(file.read(1 << 24)):
                if unpacked.tell() > MOST_UNPACKED_BYTES:
                    raise InputError(name, f"unpacks past {MOST_UNPACKED_BYTES:,} bytes")
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(name, f"a damaged gzip file: {error}") from error
    return unpacked.getvalue()


def _refuse_unread(path: Path, name: str, content: bytes, format: str | None) -> None:
    """`format` overrules the name, and markup may be read as text on request."""
    unread = file_types.unread_by_content(content)
    if format == "text" and content.lstrip().startswith(b"<"):
        return
    if unread := unread or (None if format else file_types.unread_by_name(path)):
        raise InputError(name, f"{unread[0]}, which hgcn does not read; {unread[1]}")
    if is_summary(content[:2000]):
        raise InputError(name, "an output of hgcn that holds no documents; give its JSONL")
