"""The CoNLL-2012 coreference format, read as the official scorer reads it."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from hgcn.runtime.errors import InputError
from hgcn.runtime.files import read_text, write_text

_BOUNDARY = re.compile(r"#\s*(begin|end) document(.*)")
_MARK = re.compile(r"\(\d+\)|\(\d+|\d+\)")
# Some keys repeat a chain's id, bare, on the inner tokens of a mention. The scorer ignores it.
_MARKS = re.compile(rf"(?:(?:{_MARK.pattern}|\d+|[-_])\|?)++")


@dataclass
class ConllDocument:
    length: int = 0
    chains: dict[str, list[tuple[int, int]]] = field(default_factory=dict)  # first and last token


def read_conll(path: Path) -> dict[str, ConllDocument]:
    """Documents by name. The last column holds the chains, which are local to a document."""
    documents: dict[str, ConllDocument] = {}
    current: ConllDocument | None = None
    opened: dict[str, list[int]] = defaultdict(list)
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", read_text(path))), 1):
        try:
            if boundary := _BOUNDARY.match(line):
                if unclosed := [chain for chain, starts in opened.items() if starts]:
                    raise ValueError(f"a mention of chain {unclosed[0]} is never closed")
                current = ConllDocument() if boundary[1] == "begin" else None
                name = " ".join(boundary[2].split())
                if current and documents.setdefault(name, current) is not current:
                    raise ValueError(f"the document {name} begins twice")
            elif line and current:
                _read_token(line, current, opened)
            elif line and not line.startswith("#"):
                raise ValueError("expected '#begin document' before this line")
        except ValueError as error:
            raise InputError(f"{path}:{number}", error) from error
    if current:
        raise InputError(path, "ends without '#end document'; is it cut short?")
    if not documents:
        raise InputError(path, "has no '#begin document' line")
    return documents


def _read_token(line: str, document: ConllDocument, opened: dict[str, list[int]]) -> None:
    column, token = line.split()[-1], document.length
    if line.startswith("#") and column.isdigit() and not opened[column]:
        return  # a comment that ends in a number
    if not _MARKS.fullmatch(column):
        if line.startswith("#"):
            return
        raise ValueError(f"expected '-' or marks like (1), (2 and 2) last, got {column!r:.60}")
    marks = _MARK.findall(column)
    # In the official order: one-token mentions, then openings, then closings.
    for mark in sorted(marks, key=lambda mark: (mark[0] != "(", mark[-1] != ")")):
        chain = mark.strip("()")
        spans = document.chains.setdefault(chain, [])
        if mark[0] == "(":
            opened[chain].append(token)
        if mark[-1] == ")":
            if not opened[chain]:
                raise ValueError(f"a mention of chain {chain} closes but never opened")
            spans.append((opened[chain].pop(), token))
    document.length += 1


def write_conll(path: Path, name: str, mentions: Iterable[tuple[str, Hashable]]) -> None:
    """One document, with a line for each mention's label and cluster."""
    numbers: dict[Hashable, int] = {}
    lines = [
        f"{'_'.join(label.split())}\t({numbers.setdefault(cluster, len(numbers) + 1)})\n"
        for label, cluster in mentions
    ]
    write_text(path, f"#begin document ({name}); part 000\n{''.join(lines)}#end document\n")
