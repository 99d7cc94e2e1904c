"""Reading text, and writing files that appear whole or not at all."""

import codecs
import csv
import errno
import io
import json
import os
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, TextIO

from platformdirs import user_cache_path

from hgcn.runtime.errors import InputError

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_AT_ONCE = 1 << 20
# The UTF-8 of common letters and marks, which Windows-1252 text has no reason to hold.
_UTF8 = re.compile(rb"[\xc2-\xc5\xd0\xd8\xe2\xe3\xef\xf0][\x80-\xbf]|([\xc6-\xef][\x80-\xbf]+){2}")


def decode(content: bytes, source: object) -> str:
    return decoded(io.BytesIO(content), source).read()


def decoded(file: IO[bytes], source: object) -> TextIO:
    """As its byte-order mark says, or else UTF-8, or else Windows-1252 as Excel saves it.

    All of it is checked first, a block at a time. Its line ends stay as they are.
    """
    start = file.read(4)
    marked = [name for mark, name in _BYTE_ORDER_MARKS.items() if start.startswith(mark)]
    for encoding in marked[:1] or ["utf-8", "windows-1252"]:
        with suppress(UnicodeDecodeError):
            if _is_text(file, encoding, source):
                file.seek(0)
                return io.TextIOWrapper(file, encoding, newline="")
    file.seek(0)
    raise _not_utf8(file.read(), source)


def _is_text(file: IO[bytes], encoding: str, source: object) -> bool:
    decoder, line = codecs.getincrementaldecoder(encoding)(), 1
    file.seek(0)
    while block := file.read(_AT_ONCE) + file.readline():
        text = decoder.decode(block)
        if (at := text.find("\0")) >= 0:
            line += text.count("\n", 0, at)
            raise InputError(f"{source}:{line}", "binary data, not text; save it as plain text")
        if encoding == "windows-1252" and _UTF8.search(block):
            return False
        line += text.count("\n")
    return not decoder.decode(b"", final=True)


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
