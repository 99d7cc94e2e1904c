"""Reading documents from files and standard input."""

import gzip
import io
import shutil
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from hgcn.formats import file_types
from hgcn.formats.columns import Columns
from hgcn.formats.folders import STANDARD_INPUT, find_inputs
from hgcn.formats.intake import take_in
from hgcn.formats.own_outputs import FOOTER_BYTES, is_parquet_table, is_summary
from hgcn.formats.tables import Rows, csv_rows, is_table, json_rows, parquet_rows
from hgcn.formats.web_pages import read_page
from hgcn.records.document import Document
from hgcn.records.jsonl import Entry
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import decoded
from hgcn.runtime.streams import Spool

__all__ = ["STANDARD_INPUT", "find_inputs", "read_inputs"]

MOST_UNPACKED_BYTES = 2_000_000_000
_START = 100_000  # of a file, which tells its format
_IN_MEMORY = 1 << 24


def read_inputs(
    files: list[Path],
    format: str | None = None,
    columns: Columns | None = None,
    *,
    lasting_ids: bool = False,
) -> Sequence[Document]:
    columns = columns or Columns()
    tables = (_entries(file, format, columns, alone=len(files) == 1) for file in files)
    if not (taken := take_in(tables, columns, lasting_ids=lasting_ids)):
        raise InputError(", ".join(map(str, files)), "no documents")
    return Spool(document for _, document in taken)


def _entries(path: Path, format: str | None, columns: Columns, *, alone: bool) -> Iterator[Entry]:
    is_file = path != STANDARD_INPUT
    name = path.as_posix().encode(errors="backslashreplace").decode() if is_file else "stdin"
    prefix = "" if alone else f"{name}:"

    def numbered(rows: Rows) -> Iterator[Entry]:
        return (Entry(source, f"{prefix}{n}", row) for n, (source, row) in enumerate(rows, 1))

    with _opened(path, name) as file:
        start = file.read(_START)
        file.seek(max(file.seek(0, io.SEEK_END) - FOOTER_BYTES, 0))
        _refuse_unread(path, name, start, file.read(), format)
        file.seek(0)
        declared = format or file_types.READ.get(file_types.suffix_of(path), "text")
        if declared == "parquet" or (start.startswith(b"PAR1") and b"\0" in start):
            yield from numbered(parquet_rows(file, name))
            return
        text = decoded(file, name)
        if not format and declared == "text":
            first = text.read(_START)
            format = file_types.markup_of(first) or ("csv" if is_table(first, columns) else None)
            text.seek(0)
        if (format := format or declared) in ("text", "html"):
            fields = {"text": text.read()} if format == "text" else read_page(text.read())
            yield Entry(name, name, fields, is_file=is_file and path.is_file())
            return
        try:
            yield from numbered((csv_rows if format == "csv" else json_rows)(text, name, columns))
        except InputError as error:
            if format == declared:
                raise
            raise InputError(error, "if it is one text, give --input-format text") from error


@contextmanager
def _opened(path: Path, name: str) -> Iterator[IO[bytes]]:
    """Unpacked, and such that it can be read twice."""
    with ExitStack() as stack:
        file = sys.stdin.buffer if path == STANDARD_INPUT else stack.enter_context(path.open("rb"))
        if path == STANDARD_INPUT or not file.seekable():
            copy = stack.enter_context(SpooledTemporaryFile(_IN_MEMORY))
            shutil.copyfileobj(file, copy)
            (file := copy).seek(0)
        is_packed = file.read(2) == b"\x1f\x8b"
        file.seek(0)
        if is_packed:
            copy = stack.enter_context(SpooledTemporaryFile(_IN_MEMORY))
            _unpack(file, copy, name)
            (file := copy).seek(0)
        yield file


def _unpack(packed: IO[bytes], unpacked: IO[bytes], name: str) -> None:
    try:
        with gzip.open(packed) as file:
            while unpacked.write(file.read(_IN_MEMORY)):
                if unpacked.tell() > MOST_UNPACKED_BYTES:
                    raise InputError(name, f"unpacks past {MOST_UNPACKED_BYTES:,} bytes")
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(name, f"a damaged gzip file: {error}") from error


def _refuse_unread(path: Path, name: str, content: bytes, end: bytes, format: str | None) -> None:
    """`format` overrules the name, and markup may be read as text on request."""
    unread = file_types.unread_by_content(content)
    if format == "text" and content.lstrip().startswith(b"<"):
        return
    if unread := unread or (None if format else file_types.unread_by_name(path)):
        raise InputError(name, f"{unread[0]}, which hgcn does not read; {unread[1]}")
    if is_summary(content[:2000]) or is_parquet_table(end):
        raise InputError(name, "an output of hgcn that holds no documents; give its JSONL")
