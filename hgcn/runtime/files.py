"""Reading text, and writing files that appear whole or not at all."""

import codecs
import csv
import errno
import json
import os
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bs4.dammit import UnicodeDammit
from platformdirs import user_cache_path

from hgcn.runtime.errors import InputError

_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# The UTF-8 of common letters and marks, which Windows-1252 text has no reason to hold.
_UTF8 = re.compile(rb"[\xc2-\xc5\xd0\xd8\xe2\xe3\xef\xf0][\x80-\xbf]|([\xc6-\xef][\x80-\xbf]+){2}")


def decode(content: bytes, source: object) -> str:
    """As its byte-order mark says, or else UTF-8, or else Windows-1252 as Excel saves it."""
    if content in (b"", *_BYTE_ORDER_MARKS):  # which the library takes for a failure
        return ""
    decoded = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup or ""
    if (at := text.find("\0")) >= 0:
        line = text.count("\n", 0, at) + 1
        raise InputError(f"{source}:{line}", "binary data, not text; save it as plain text")
    encoding = decoded.original_encoding or "utf-8"
    is_windows = encoding == "windows-1252" and not _UTF8.search(content)
    if decoded.contains_replacement_characters or not (is_windows or encoding.startswith("utf")):
        raise _not_utf8(content, source)
    return text


def _not_utf8(content: bytes, source: object) -> InputError:
    """Any one reading of a file with two encodings would garble part of it."""
    before = re.split("[\udc80-\udcff]", content.decode(errors="surrogateescape"), maxsplit=1)[0]
    line = len(re.findall(r"\r\n?|\n", before)) + 1
    cause = f"a byte that is not UTF-8 follows {before[-20:]!r}; save the whole file as UTF-8"
    return InputError(f"{source}:{line}", cause)


def read_text(path: Path) -> str:
    return decode(path.read_bytes(), path)


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".partial-") as folder:
            scratch = Path(folder) / path.name
            yield scratch
            if path.is_file():
                _copy_permissions(path, scratch)
            scratch.replace(path)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):  # these come with no name
            raise OSError(error.errno, os.strerror(error.errno), str(path)) from error
        raise


def _copy_permissions(old: Path, new: Path) -> None:
    if hasattr(os, "chown"):
        for owner in (-1, old.stat().st_uid):
            with suppress(OSError):  # only root may give a file away
                os.chown(new, owner, old.stat().st_gid)
    with suppress(PermissionError):  # some file systems have no modes
        shutil.copymode(old, new)


def write_text(path: Path, text: str) -> None:
    with atomic(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")


def write_csv(path: Path, rows: Sequence[Mapping[str, float]]) -> None:
    with atomic(path) as scratch, scratch.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def write_json(path: Path, content: object) -> None:
    write_text(path, json.dumps(content, indent=2, ensure_ascii=False) + "\n")


def cache_folder() -> Path:
    return user_cache_path("hgcn")
