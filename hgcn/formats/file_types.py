"""Which format a file has, by its name or its first bytes."""

import re
from pathlib import PurePath

from hgcn.records.jsonl import JSONL_SUFFIXES

READ = {
    **dict.fromkeys(JSONL_SUFFIXES, "jsonl"),
    **dict.fromkeys((".csv", ".tsv"), "csv"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".parquet", ".pq"), "parquet"),
    **dict.fromkeys((".txt", ".text", ".md", ""), "text"),
}
_AS_TEXT, _AS_CSV = "save it as plain text", "save it as CSV"
# What it is, how to do without it, its suffixes, and how it starts.
_UNREAD = [
    ("a PDF file", _AS_TEXT, ".pdf", rb"%PDF-"),
    ("a Word document", _AS_TEXT, ".docx .doc", rb"PK\x03\x04.*word/"),
    ("a spreadsheet", _AS_CSV, ".xlsx .xlsm .xls .ods", rb"PK\x03\x04.*(xl/|\.spreadsheet)"),
    ("an OpenDocument text", _AS_TEXT, ".odt", rb"PK\x03\x04.*opendocument\.text"),
    ("a Word or Excel file", f"{_AS_TEXT} or CSV", "", rb"\xd0\xcf\x11\xe0"),
    ("an RTF document", _AS_TEXT, ".rtf", rb"\{\\rtf"),
    (
        "an RSS or Atom feed",
        "convert it to JSON",
        ".rss .atom",
        rb"\W*<(.*?<)?(rss|feed|rdf:RDF)[\s>]",
    ),
    ("XML", "convert it to JSON", ".xml", rb"\W*<\?xml(?!.*<html)"),
    ("a web archive", "save it as HTML", ".mhtml .mht .webarchive .warc", rb"From: <Saved|WARC/1"),
    ("an archive", "unpack it", ".zip .tar .tgz .7z", rb"PK\x03\x04|7z\xbc\xaf|.{257}ustar[\0 ]"),
    ("compressed data", "unpack it", ".bz2 .xz .zst", rb"BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd"),
    ("an Arrow file", "save it as Parquet", ".feather .arrow", rb"ARROW1\0"),
    ("a database", _AS_CSV, ".sqlite .db", rb"SQLite format 3\0"),
]
_PAGE = re.compile(
    r"\s*(<\?xml[^>]*>\s*|<!--.*?-->\s*)*+<(!doctype html|html|head|body)\b", re.I | re.S
)
_JSON = re.compile(r'\s*(\{\s*"|\[\s*(\{\s*"|"[^\n]*"\s*[,\]]\s*("|$)|\]\s*$))')


def suffix_of(path: PurePath) -> str:
    """That of a.csv.gz is .csv."""
    return PurePath(path.name.lower().removesuffix(".gz")).suffix


def unread_by_name(path: PurePath) -> tuple[str, str] | None:
    """What kind of file it is, and what to do about that."""
    return next(((w, a) for w, a, names, _ in _UNREAD if suffix_of(path) in names.split()), None)


def unread_by_content(content: bytes) -> tuple[str, str] | None:
    start = content[: 100_000 if content.startswith(b"PK") else 2000]
    if start.startswith((b"\xff\xfe", b"\xfe\xff")):  # UTF-16
        start = start.replace(b"\0", b"")
    return next(((w, a) for w, a, _, sign in _UNREAD if re.match(sign, start, re.DOTALL)), None)


def markup_of(text: str) -> str | None:
    """The format that a text announces by how it starts."""
    return "html" if _PAGE.match(text[:5000]) else "jsonl" if _JSON.match(text[:100_000]) else None
