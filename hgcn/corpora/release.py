"""Getting the corpora that the `corpus` param names."""

import hashlib
import os
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Annotated, Any
from urllib.parse import unquote, urlsplit

from pydantic import BeforeValidator, ValidationError, field_validator

from hgcn.corpora.catalogue import ECB_PLUS, PUBLIC
from hgcn.corpora.ecb_archive import read_files
from hgcn.records.document import Split
from hgcn.records.jsonl import is_jsonl
from hgcn.runtime.download import download
from hgcn.runtime.errors import InputError
from hgcn.runtime.params import Params, read_yaml

CONVERTED: dict[str, Split] = {"train.jsonl": "train", "dev.jsonl": "dev"}


def _check_paths(value: Any) -> Any:
    paths = value if isinstance(value, list) else [value]
    if not paths or not all(path and isinstance(path, str | Path) for path in paths):
        raise ValueError("expected a path, or a list of paths")
    return value


class CorpusParams(Params):
    corpus: Annotated[Path | list[Path], BeforeValidator(_check_paths)]

    @property
    def paths(self) -> list[Path]:
        return self.corpus if isinstance(self.corpus, list) else [self.corpus]


class Release(Params):
    """The address of each file, with the git blob hash that it must have."""

    name: str = ECB_PLUS  # chooses the reader
    files: dict[str, str]

    @field_validator("name")
    @classmethod
    def _is_public(cls, name: str) -> str:
        if name not in PUBLIC:
            raise ValueError(f"expected one of {', '.join(PUBLIC)}")
        return name

    @property
    def variable(self) -> str:
        """The environment variable that names a local copy."""
        return self.name.upper().replace("-", "_")

    def member(self, url: str) -> str:
        """A file's name, after its folder's where the splits' files have one name."""
        path = _path_of(url)
        is_shared = sum(_path_of(other).name == path.name for other in self.files) > 1
        return f"{path.parent.name}/{path.name}" if is_shared else path.name


def fetch_files(corpus: Path | list[Path]) -> dict[str, bytes]:
    """The archive's members. A lone ECB+ or JSONL corpus is flat; others have a folder each."""
    names: dict[str, Path] = {}
    for path in corpus if isinstance(corpus, list) else [corpus]:
        name = corpus_name(path)
        if isinstance(corpus, Path) and (name == ECB_PLUS or not _is_release(path)):
            return _fetch(path)
        if name in names:
            raise InputError(path, f"{names[name]} has the name {name!r} too; list or rename one")
        if name in PUBLIC and not _is_release(path) and (name != ECB_PLUS or is_jsonl(path)):
            cause = f"{name!r} is a public corpus's name; rename this, or list corpora/{name}.yaml"
            raise InputError(path, cause)
        names[name] = path
    return {
        f"{name}/{file}": content
        for name, path in names.items()
        for file, content in _fetch(path).items()
    }


def git_blob_hash(content: bytes) -> str:
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


def _is_release(path: Path) -> bool:
    return path.suffix == ".yaml"


def corpus_name(path: Path) -> str:
    if _is_release(path):
        return _read_release(path).name
    return Path(os.path.abspath(path)).name if path.is_dir() else path.stem


def _read_release(path: Path) -> Release:
    try:
        return Release.model_validate(read_yaml(path))
    except ValidationError as error:
        raise InputError(path, error) from error


def _fetch(corpus: Path) -> dict[str, bytes]:
    """Read a JSONL file, a folder or a zip, or download the release that a YAML file pins."""
    if is_jsonl(corpus):
        return {corpus.name: corpus.read_bytes()}
    if not _is_release(corpus):
        return read_files(corpus)
    release = _read_release(corpus)
    if local_copy := os.environ.get(release.variable):
        # An experiment may run in a scratch copy, but a relative path means the user's project.
        return _read_copy(release, os.environ.get("DVC_ROOT", "") / Path(local_copy).expanduser())
    advice = f"set {release.variable} to a local copy of the corpus (see docs/corpora.md)"
    with TemporaryDirectory() as folder:
        for url, expected in release.files.items():
            download(url, path := Path(folder) / release.member(url), advice=advice)
            if (found := git_blob_hash(path.read_bytes())) != expected:
                raise InputError(url, f"has the hash {found}, not {expected}; {advice}")
        return _read_copy(release, Path(folder))


def _read_copy(release: Release, folder: Path) -> dict[str, bytes]:
    """Only the pinned files are opened, so a clone's test split is never read."""
    if release.name == ECB_PLUS:
        return read_files(folder)
    if not folder.is_dir():
        raise InputError(folder, f"no such folder, though {release.variable} names it")
    if all((folder / file).is_file() for file in CONVERTED):
        return {file: (folder / file).read_bytes() for file in CONVERTED}
    files = {}
    for url in release.files:
        member, parts = release.member(url), _path_of(url).parts
        # The folder may be a clone, or any folder on the way down to the file.
        tails = (folder.joinpath(*parts[n:]) for n in range(1, len(parts) - member.count("/")))
        if (path := next(filter(Path.is_file, tails), None)) is None:
            raise InputError(folder, f"holds neither {member} nor {' and '.join(CONVERTED)}")
        files[member] = path.read_bytes()
    return files


def _path_of(url: str) -> PurePosixPath:
    return PurePosixPath(unquote(urlsplit(url).path))
