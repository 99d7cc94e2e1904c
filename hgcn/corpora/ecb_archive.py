"""Finding ECB+'s files in a folder or zip, and the archive in which `fetch` packs any corpus."""

import re
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from hgcn.runtime.errors import InputError
from hgcn.runtime.files import atomic

SENTENCE_LIST = "ECBplus_coreference_sentences.csv"
_ZIPPED_DOCUMENTS = "ECB+.zip"
_DOCUMENT_NAME = re.compile(r"\d+_\w+\.xml")


def read_files(source: Path) -> dict[str, bytes]:
    """The sentence list and the XML documents by file name, from any depth of `source`."""
    if not source.exists():
        raise InputError(source, "no such folder or zip")
    files: dict[str, bytes] = {}
    for name, content in _walk(source):
        if files.setdefault(name, content) != content:
            raise InputError(source, f"holds two different files named {name}")
    if not files.keys() - {SENTENCE_LIST}:
        raise InputError(source, "holds no ECB+ documents, such as 1_1ecb.xml")
    if SENTENCE_LIST not in files:
        # The official release keeps the list beside the documents, not among them.
        beside = source.resolve().with_name(SENTENCE_LIST)
        if not beside.is_file():
            raise InputError(source, f"{SENTENCE_LIST} is neither in it nor beside it")
        files[SENTENCE_LIST] = beside.read_bytes()
    return files


def read_archive(archive: Path) -> dict[str, dict[str, bytes]]:
    """The files that `fetch` packed, by corpus. A lone corpus has no folder, and the name ""."""
    corpora: dict[str, dict[str, bytes]] = {}
    for member, content in _unzip(archive, lambda _: True):
        corpus, file = member.split("/", 1) if "/" in member else ("", member)
        corpora.setdefault(corpus, {})[file] = content
    return corpora


def write_archive(path: Path, files: dict[str, bytes]) -> None:
    """The same files always give the same bytes: names are sorted, and carry no dates."""
    with atomic(path) as scratch, ZipFile(scratch, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)


def _is_wanted(name: str) -> bool:
    return name == SENTENCE_LIST or bool(_DOCUMENT_NAME.fullmatch(name))


def _walk(source: Path) -> Iterator[tuple[str, bytes]]:
    if source.is_dir():
        paths = [path for path in source.rglob("*") if _is_wanted(path.name)]
        yield from ((path.name, path.read_bytes()) for path in paths)
        if all(path.name == SENTENCE_LIST for path in paths):
            for path in source.rglob(_ZIPPED_DOCUMENTS):
                yield from _walk(path)
        return
    yield from ((PurePath(name).name, content) for name, content in _unzip(source, _is_wanted))


def _unzip(source: Path, is_wanted: Callable[[str], bool]) -> Iterator[tuple[str, bytes]]:
    try:
        with ZipFile(source) as archive:
            for member in archive.namelist():
                if is_wanted(PurePath(member).name):
                    yield member, archive.read(member)
    except (BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError) as error:
        raise InputError(source, f"not a readable zip: {error}") from error
