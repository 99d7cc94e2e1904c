"""Reading a file of corrections, such as the report exports."""

import sys
from collections.abc import Iterator
from pathlib import Path

from hgcn.formats.folders import STANDARD_INPUT
from hgcn.records.corrections import Decision
from hgcn.records.jsonl import check_record, json_lines
from hgcn.runtime.files import decode, read_text


def read_decisions(path: Path) -> Iterator[tuple[str, Decision]]:
    """Each with its place in the file: one a line, or the items of an array."""
    text = decode(sys.stdin.buffer.read(), "stdin") if path == STANDARD_INPUT else read_text(path)
    for line, value in json_lines(text, path):
        for number, fields in enumerate(value if isinstance(value, list) else [value], 1):
            source = f"{path}:{line}" + f", item {number}" * isinstance(value, list)
            yield source, check_record(fields, Decision, source)
