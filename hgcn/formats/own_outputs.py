"""Telling what an earlier run found from what its user gave, so that it is found afresh."""

import json
import re
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from hgcn.formats.columns import Row
from hgcn.records.jsonl import Entry
from hgcn.runtime.notices import counted, listed

MARK = "hgcn_found"
PARQUET_MARK = "hgcn_table"
FOOTER_BYTES = 2000  # the mark is among the last things in a Parquet file
STATED = ("value", "quantity", "status")
_FIRST_COLUMNS = (
    "document story kind start end text confidence cluster cluster_name",
    "document story resolved_text",
    "story title sources outlets documents first_report",
    "event story name status date date_from",
    "event story event_name",
    "entity name type aliases mentions sources",
)
_CSV_HEADER = re.compile(rf"\W*(?:{'|'.join(_FIRST_COLUMNS)})\b".replace(" ", r"\W+").encode())
_REPORT = re.compile(
    rb"default-src 'none'.{0,200}<title>Events and entities \S+ hgcn</title>", re.DOTALL
)


def mark(record: Row, given: Row) -> Row:
    """Values and not flags, so that whatever the user corrects later counts as given."""
    found = {}
    if record["topic"] != given.get("topic"):
        found["topic"] = record["topic"]
    if "mentions" not in given:
        found["mentions"] = _digest(record["mentions"])
    elif ours := [key for key in STATED if not any(key in m for m in given["mentions"])]:
        found["fields"] = ours  # a corrected date must give other values
    return {MARK: found}


def is_summary(start: bytes) -> bool:
    """Whether a file that starts so is our CSV or report, which hold no documents."""
    return bool(_CSV_HEADER.match(start.replace(b"\0", b"")) or _REPORT.search(start))


def is_parquet_table(end: bytes) -> bool:
    """Whether a file whose last `FOOTER_BYTES` are these is one of our tables."""
    return end.endswith(b"PAR1") and PARQUET_MARK.encode() in end


def forget_found(entries: Sequence[Entry], notices: dict[str, None]) -> Iterator[Entry]:
    """Earlier results become their inputs again. One whose input is also here is left out."""
    ours = {n for n, entry in enumerate(entries) if _is_result(entry.fields)}
    if not ours:
        yield from entries
        return
    rows = (e for n, e in enumerate(entries) if n not in ours and isinstance(e.fields, dict))
    texts = {_id(entry): hash(str(entry.fields["text"])) for entry in rows}
    # A position is written after the file's name only when there are several files.
    by_position = {(id.rpartition(":")[2], text) for id, text in texts.items() if ":" in id}
    repeated, renamed = [], []
    for number, entry in enumerate(entries):
        if number in ours:
            id, text = _id(entry), hash(str(entry.fields["text"]))
            if texts.get(id) == text or (id, text) in by_position:
                repeated.append(id)
                continue
            _forget(entry.fields)
            if id in texts:  # each run numbers its documents from 1
                renamed.append(f"{id} as {entry.source}")
                entry.fields["id"] = id = entry.source
            texts[id] = text
        yield entry
    if repeated:
        results = counted(len(repeated), "earlier result")
        notices[f"Left out {results} for a document that is also here: {listed(repeated)}"] = None
    if renamed:
        notices[f"Renamed earlier results whose ids were taken: {listed(renamed)}"] = None


def _id(entry: Entry) -> str:
    return str(entry.fields.get("id", entry.default_id))


def _is_result(row: Any) -> bool:
    if not isinstance(row, dict):
        return False
    if isinstance(row.get(MARK), dict):
        return True
    # The first release left no mark.
    mentions = row.get("mentions")
    return (
        isinstance(mentions, list)
        and bool(mentions)
        and all(isinstance(m, dict) and {"cluster_name", "confidence"} <= set(m) for m in mentions)
    )


def _forget(row: Row) -> None:
    row.pop("copy_of", None)
    if not isinstance(found := row.pop(MARK, None), dict):
        is_ours = re.fullmatch(r"story-\d+", str(row.get("topic")))
        found = {"topic": row["topic"]} if is_ours else {}
    if "topic" in row and row["topic"] == found.get("topic"):
        del row["topic"]
    if isinstance(row.get("mentions"), list) and _digest(row["mentions"]) == found.get("mentions"):
        del row["mentions"]
    if isinstance(row.get("mentions"), list) and isinstance(ours := found.get("fields"), list):
        row["mentions"] = [
            {key: value for key, value in m.items() if key not in ours}
            if isinstance(m, dict)
            else m
            for m in row["mentions"]
        ]


def _digest(mentions: list[Any]) -> str:
    keys = ("kind", "start", "end")
    spans = [[m.get(key) for key in keys] if isinstance(m, dict) else m for m in mentions]
    return f"crc32:{zlib.crc32(json.dumps(spans, default=str).encode()):08x}"
