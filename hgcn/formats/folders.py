"""Finding the files to read."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from hgcn.formats.file_types import READ, suffix_of
from hgcn.formats.own_outputs import FOOTER_BYTES, is_parquet_table, is_summary
from hgcn.runtime.errors import InputError

STANDARD_INPUT = Path("-")
_ABOUT_THE_FOLDER = re.compile(
    r"((?i:read_?me|licen[cs]e|copying|changelog)|(README|LICEN[CS]E)[-_.][\w.-]+|NOTICE|AUTHORS)"
    r"(?i:\.(txt|text|md|html))?"
)


class Inputs(NamedTuple):
    files: list[Path]
    skipped: dict[str, list[Path]]  # what folders also hold, by the reason


def find_inputs(paths: Sequence[Path]) -> Inputs:
    """A folder gives the files at any depth, but for hidden ones. A file counts once."""
    files: dict[Path, Path] = {}
    skipped: dict[str, list[Path]] = defaultdict(list)
    for path in paths:
        found = [path]
        if path.is_dir():
            found = []
            for file in sorted(_walk(path, set())):
                (skipped[reason] if (reason := _reason_to_skip(file)) else found).append(file)
            if not found:
                raise InputError(path, "holds no text, JSON, CSV, Parquet or HTML file to read")
        elif path != STANDARD_INPUT and not path.exists():
            raise InputError(path, "no such file or folder")
        for file in found:
            files.setdefault(file.resolve(), file)
    return Inputs(list(files.values()), dict(skipped))


def _walk(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """Links are followed, each folder once."""
    if (real := folder.resolve()) not in seen:
        seen.add(real)
        for path in sorted(folder.iterdir(), key=lambda path: (path.is_symlink(), path)):
            if path.name.startswith((".", "__MACOSX")):
                continue
            if os.path.isdir(path) and not _reason_to_skip(path):
                yield from _walk(path, seen)
            else:
                yield path


def _holds_page_parts(folder: Path) -> bool:
    """A browser saves the frames and pictures of a.html in a_files."""
    page = folder.name.removesuffix("_files")
    return page != folder.name and any(
        (folder.parent / f"{page}.{s}").exists() for s in ("html", "htm")
    )


def _reason_to_skip(path: Path) -> str | None:
    if not os.path.exists(path):
        return "broken links"
    if path.is_dir():
        if path.parent.resolve().is_relative_to(path.resolve()):
            return "links to an enclosing folder"
        return "the parts of saved pages" if _holds_page_parts(path) else None
    if not path.is_file() or suffix_of(path) not in READ:
        return "files of another type"
    if _ABOUT_THE_FOLDER.fullmatch(path.name):
        return "files about the folder"
    if READ[suffix_of(path)] in ("csv", "html", "parquet"):
        with path.open("rb") as file:
            start = file.read(2000)
            file.seek(max(file.seek(0, os.SEEK_END) - FOOTER_BYTES, 0))
            if is_summary(start) or is_parquet_table(file.read()):
                return "earlier outputs"
    return None
