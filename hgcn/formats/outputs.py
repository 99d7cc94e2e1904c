"""Writing a result as JSONL, CoNLL, a table or the HTML report."""

import gzip
import io
import os
import sys
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING, Any, cast

from pydantic_core import to_json

from hgcn.formats.file_types import suffix_of, unread_by_name
from hgcn.formats.own_outputs import STATED, mark
from hgcn.formats.report.page import report_page
from hgcn.records.document import OTHER_TITLE
from hgcn.records.jsonl import JSONL_SUFFIXES
from hgcn.records.results import Mention, ResolvedDocument, Result
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import atomic

if TYPE_CHECKING:
    from hgcn.formats.answers.table import Table

STANDARD_OUTPUT = Path("-")
_FORMATS = {
    **dict.fromkeys(JSONL_SUFFIXES, "jsonl"),
    **dict.fromkeys((".html", ".htm"), "html"),
    **dict.fromkeys((".parquet", ".pq"), "parquet"),
    ".csv": "csv",
    ".conll": "conll",
}
_UNWRITTEN = (".tsv", ".yaml", ".yml", ".pkl", ".pickle", ".h5")


def save(result: Result, path: str | os.PathLike[str], format: str | None = None) -> None:
    """Write `jsonl`, `conll`, `html` or a table, such as `events`, as CSV or Parquet.

    By default it is as the suffix says, or else JSONL. `csv` and `parquet` hold the mentions.
    """
    path = Path(path)
    _check_name(path)
    kind = format or _FORMATS.get(suffix_of(path), "jsonl")
    if kind in _WRITERS:
        with _opened(path) as file:
            file.writelines(chunk.encode() for chunk in _WRITERS[kind](result))
        return
    from hgcn.formats.answers.tables import TABLES, table  # most runs write none

    if kind in ("csv", "parquet"):
        _write_table(table(result, "mentions"), path, as_parquet=kind == "parquet")
    elif kind in TABLES:
        save_table(table(result, kind), path)
    else:
        known = ", ".join([*_WRITERS, "csv", "parquet", *TABLES])
        raise InputError("format", f"expected one of {known}, got {format!r}")


def save_table(table: Table[Any], path: Path) -> None:
    check_table_name(path)
    _write_table(table, path, as_parquet=_FORMATS.get(suffix_of(path)) == "parquet")


def check_table_name(path: Path) -> None:
    _check_name(path)
    if _FORMATS.get(suffix_of(path)) in _WRITERS:
        raise InputError(path, "a table is written as .csv or .parquet")


def _write_table(table: Table[Any], path: Path, *, as_parquet: bool) -> None:
    with _opened(path) as file:
        if as_parquet:
            table.write_parquet(file)
        else:
            file.writelines(line.encode() for line in table.csv_lines())


@contextmanager
def _opened(path: Path) -> Iterator[IO[bytes]]:
    if path == STANDARD_OUTPUT:
        yield sys.stdout.buffer
    elif _is_stream(path):
        with path.open("wb") as stream:
            yield stream
    else:
        with atomic(path.resolve()) as scratch, scratch.open("wb") as file:
            if path.suffix.lower() == ".gz":
                with gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed:
                    yield cast(IO[bytes], packed)
            else:
                yield file


def check_outputs(outputs: list[Path], inputs: list[Path]) -> None:
    """Refuse now what could not be written after the long work, or would destroy an input."""
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise InputError(", ".join(map(str, outputs)), "two outputs have the same path")
    for path in outputs:
        if path == STANDARD_OUTPUT or _is_stream(path):
            continue
        _check_name(path)
        if path.is_dir():
            raise InputError(path, "is a folder; name a file to write")
        if path.exists() and any(_is_same(path, file) for file in inputs):
            raise InputError(path, "is also an input; write the output somewhere else")
        try:
            TemporaryFile(dir=next(p for p in path.resolve().parents if p.exists())).close()
        except OSError as error:
            raise InputError(path, f"cannot be written: {error.strerror}") from error


def _check_name(path: Path) -> None:
    if unread_by_name(path) or suffix_of(path) in _UNWRITTEN:
        advice = "name a .jsonl, .csv, .parquet, .conll or .html file"
        raise InputError(path, f"hgcn does not write {suffix_of(path)}; {advice}")


def _is_stream(path: Path) -> bool:
    return path.is_fifo() or path.is_char_device()


def _is_same(output: Path, file: Path) -> bool:
    if file != STANDARD_OUTPUT:
        return output.samefile(file)
    try:
        return os.path.samestat(output.stat(), os.fstat(sys.stdin.fileno()))
    except io.UnsupportedOperation:
        return False


def _jsonl(result: Result) -> Iterator[str]:
    for document in result.documents:
        fields = document.given.model_dump(exclude_unset=True)
        record = {"title" if key == OTHER_TITLE else key: value for key, value in fields.items()}
        given = record.get("mentions") or [{}] * len(document.mentions)
        record["mentions"] = [
            own
            | {"kind": m.kind, "start": m.start, "end": m.end, "text": m.text, "cluster": m.cluster}
            | {"cluster_name": result.clusters[m.cluster].name, "confidence": m.confidence}
            | _details(m, own)
            for own, m in zip(given, document.mentions, strict=True)
        ]
        record.pop("copy_of", None)
        record |= {"topic": document.story} | (
            {"copy_of": document.copy_of} if document.copy_of else {}
        )
        record = {"id": document.id} | record | mark(record, fields)
        yield (
            to_json(record, inf_nan_mode="null", bytes_mode="base64", fallback=str).decode() + "\n"
        )


def _details(mention: Mention, own: dict[str, object]) -> dict[str, object]:
    """A given mention's own fields of these names stay."""
    found = {key: value for key in STATED if (value := getattr(mention, key)) is not None}
    if mention.kind == "entity":
        found = {"type": mention.type, "phrase": mention.phrase} | found
    found = {key: own.get(key, value) for key, value in found.items()}
    return ({"roles": list(map(asdict, mention.roles))} if mention.kind == "event" else {}) | found


def _conll(result: Result) -> Iterator[str]:
    """One CoNLL document, since a chain cannot leave its document in that format."""
    yield "#begin document (collection); part 000\n"
    for document in result.documents:
        marks, name = _conll_marks(document), _one_column(document.id).replace("#", "_")
        for sentence, words in enumerate(document.sentences):
            for number, (start, end) in enumerate(words):
                word, chains = _one_column(document.text[start:end]), "|".join(marks[start]) or "-"
                yield f"{name}\t{sentence}\t{number}\t{word}\t{chains}\n"
            yield "\n"
    yield "#end document\n"


def _conll_marks(document: ResolvedDocument) -> dict[int, list[str]]:
    """By the offset of the word. Cluster numbers are unique across both kinds."""
    starts, ends = (
        [word[side] for words in document.sentences for word in words] for side in (0, 1)
    )
    marks = defaultdict(list)
    for mention in document.mentions:
        first, last = (
            starts[bisect_right(ends, mention.start)],
            starts[bisect_left(starts, mention.end) - 1],
        )
        chain = mention.cluster[1:]
        if first == last:
            marks[first].append(f"({chain})")
        else:
            marks[first].append(f"({chain}")
            marks[last].append(f"{chain})")
    return marks


def _one_column(text: str) -> str:
    return "_".join(text.split()) or "_"


_WRITERS: dict[str, Callable[[Result], Iterable[str]]] = {
    "jsonl": _jsonl,
    "conll": _conll,
    "html": lambda result: [report_page(result)],
}
