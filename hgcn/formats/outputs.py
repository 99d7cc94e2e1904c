"""Writing a result as JSONL, CSV, CoNLL or the HTML report."""

import csv
import gzip
import io
import os
import re
import sys
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryFile

from pydantic_core import to_json

from hgcn.formats.file_types import suffix_of, unread_by_name
from hgcn.formats.own_outputs import CSV_COLUMNS, mark
from hgcn.formats.report.page import report_page
from hgcn.records.annotation import ROLES
from hgcn.records.document import OTHER_TITLE
from hgcn.records.results import Mention, ResolvedDocument, Result
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import atomic

STANDARD_OUTPUT = Path("-")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")
_UNWRITTEN = (".parquet", ".pq", ".tsv", ".yaml", ".yml", ".pkl", ".pickle", ".h5")


def save(result: Result, path: str | os.PathLike[str], format: str | None = None) -> None:
    """Write `jsonl`, `csv`, `conll` or `html`: by default as the suffix says, or else JSONL."""
    path = Path(path)
    _check_name(path)
    suffix = suffix_of(path).removeprefix(".")
    suffix = "html" if suffix == "htm" else suffix
    if format not in (None, *_WRITERS):
        raise InputError("format", f"expected one of {', '.join(_WRITERS)}, got {format!r}")
    chunks = (chunk.encode() for chunk in _WRITERS.get(format or suffix, _jsonl)(result))
    if path == STANDARD_OUTPUT:
        sys.stdout.buffer.writelines(chunks)
    elif _is_stream(path):
        with path.open("wb") as stream:
            stream.writelines(chunks)
    else:
        with atomic(path.resolve()) as scratch, scratch.open("wb") as file:
            if path.suffix.lower() == ".gz":
                with gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed:
                    packed.writelines(chunks)
            else:
                file.writelines(chunks)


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
        cause = f"hgcn does not write {suffix_of(path)}; name a .jsonl, .csv, .conll or .html file"
        raise InputError(path, cause)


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
            | ({"roles": list(map(asdict, m.roles))} if m.kind == "event" else _typed(m, own))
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


def _typed(entity: Mention, own: dict[str, object]) -> dict[str, object]:
    """A given mention's own `type` or `phrase` stays."""
    return {key: own.get(key, getattr(entity, key)) for key in ("type", "phrase")}


def _csv(result: Result) -> Iterator[str]:
    yield "\ufeff"  # without it, Excel misreads UTF-8
    yield _csv_row([*CSV_COLUMNS, "mentions", "sources", *ROLES, "type", "phrase"])
    for document in result.documents:
        for m in document.mentions:
            cluster = result.clusters[m.cluster]
            fillers = (" | ".join(f.text for f in m.roles if f.role == role) for role in ROLES)
            own = [document.id, document.story, m.kind, m.start, m.end, m.text, m.confidence]
            shared = [cluster.id, cluster.name, len(cluster.mentions), cluster.sources]
            phrase = document.text[slice(*m.phrase)] if m.phrase else ""
            yield _csv_row([*own, *shared, *fillers, m.type or "", phrase])


def _csv_row(cells: Iterable[object]) -> str:
    row = io.StringIO()
    as_text = (f"'{c}" if isinstance(c, str) and _FORMULA.match(c) else c for c in cells)
    csv.writer(row, quoting=csv.QUOTE_NONNUMERIC).writerow(as_text)
    return row.getvalue()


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
    "csv": _csv,
    "conll": _conll,
    "html": lambda result: [report_page(result)],
}
