"""Files of one JSON record a line."""

import io
import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath
from typing import Any, NamedTuple, TextIO

from pydantic import BaseModel, ValidationError

from hgcn.records.document import Document
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import read_text, write_text

JSONL_SUFFIXES = (".jsonl", ".ndjson", ".json")
_CHARACTERS_AT_ONCE = 1 << 20
_VALUE_START = re.compile(r"[^\s\ufeff]")  # joined files keep their own byte-order marks
_ESCAPE = re.compile(r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)", re.IGNORECASE)


class Entry(NamedTuple):
    source: str  # names it in errors
    default_id: str
    fields: Any
    is_file: bool = False  # whether it is all of a file, whose path is its default id


def is_jsonl(path: PurePath) -> bool:
    return path.suffix.lower() in JSONL_SUFFIXES


def json_lines(text: str | TextIO, source: object) -> Iterator[tuple[int, Any]]:
    """Yield each value with the number of its first line. One may run over several."""
    file = io.StringIO(text, newline="") if isinstance(text, str) else text
    decoder, line, rest = json.JSONDecoder(), 1, ""
    while True:
        # Whole lines, so a value is cut only between its tokens; and twice as many for a long one.
        more = file.read(max(_CHARACTERS_AT_ONCE, len(rest))) + file.readline()
        # Half an emoji, where a text was cut, becomes U+FFFD, which keeps the offsets after it.
        block = _ESCAPE.sub(lambda match: "\ufffd" if match[1] else match[0], more)
        block, start, end = rest + block.replace("\r\n", "\n").replace("\r", "\n"), 0, 0
        while found := _VALUE_START.search(block, end):
            line, start = line + block.count("\n", start, found.start()), found.start()
            try:
                value, end = decoder.raw_decode(block, start)
            except (ValueError, RecursionError) as error:
                if isinstance(error, json.JSONDecodeError):
                    if more and error.pos == len(block):
                        break
                    at = line + block.count("\n", start, error.pos)
                    error.args = (f"{error.msg}: line {at} column {error.colno}",)
                raise InputError(f"{source}:{line}", f"Invalid JSON: {error}") from error
            yield line, value
        if not more:
            return
        line, rest = (line, block[start:]) if found else (line + block.count("\n", start), "")


def read_records[Record: BaseModel](
    path: Path, schema: type[Record]
) -> Iterator[tuple[int, Record]]:
    """Yield each record with its line number."""
    for number, fields in json_lines(read_text(path), path):
        yield number, check_record(fields, schema, f"{path}:{number}")


def check_record[Record: BaseModel](fields: Any, schema: type[Record], source: object) -> Record:
    try:
        return schema.model_validate(fields)
    except ValidationError as error:
        raise InputError(source, error) from error


def write_records(path: Path, records: Iterable[BaseModel]) -> None:
    lines = (record.model_dump_json(exclude_unset=True) + "\n" for record in records)
    write_text(path, "".join(lines))


def read_documents(path: Path) -> list[Document]:
    return parse_documents(read_text(path), path)


def parse_documents(text: str, source: object) -> list[Document]:
    """A document with no id is named by its position, counting from 1."""
    lines = enumerate(json_lines(text, source), 1)
    entries = (Entry(f"{source}:{line}", str(n), fields) for n, (line, fields) in lines)
    if not (documents := [document for _, document in check_documents(entries)]):
        raise InputError(source, "no documents")
    return documents


def check_documents(entries: Iterable[Entry]) -> Iterator[tuple[Entry, Document]]:
    """Each document with its entry. Ids are unique."""
    sources: dict[str, str] = {}
    for entry in entries:
        source, default_id, fields, _ = entry
        document = check_record(fields, Document, source)
        document.id = document.id or default_id
        if document.id in sources:
            cause = f"the id {document.id!r} is used twice, first at {sources[document.id]}"
            raise InputError(source, cause)
        sources[document.id] = source
        yield entry, document


def check_mentions(document: Document, source: object) -> None:
    """Each must hold a word, for the model to read it."""
    starts, ends = (sorted(token[side] for token in document.tokens or []) for side in (0, 1))
    for mention in document.mentions:
        if all(document.text[start:end].isspace() for start, end in mention.spans):
            raise InputError(source, f"the mention at {mention.start} is only white space")
        covers = any(bisect_right(ends, a) < bisect_left(starts, b) for a, b in mention.spans)
        if document.tokens is not None and not covers:
            raise InputError(source, f"the mention at {mention.start} covers no word")
