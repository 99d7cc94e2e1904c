"""Getting the corpus that the `corpus` param names."""

import hashlib
import os
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from pydantic import ValidationError

from hgcn.corpora.ecb_archive import read_files
from hgcn.records.jsonl import is_jsonl
from hgcn.runtime.download import download
from hgcn.runtime.errors import InputError
from hgcn.runtime.params import Params, read_yaml

_ADVICE = "set ECB_PLUS to a local copy of the corpus (a folder or a zip)"


class Release(Params):
    """The address of each file, with the git blob hash that it must have."""

    files: dict[str, str]


def fetch_files(corpus: Path) -> dict[str, bytes]:
    """Read a JSONL file, a folder or a zip, or download the release that a YAML file pins."""
    if is_jsonl(corpus):
        return {corpus.name: corpus.read_bytes()}
    if corpus.suffix != ".yaml":
        return read_files(corpus)
    if local_copy := os.environ.get("ECB_PLUS"):
        # An experiment may run in a scratch copy, but a relative path means the user's project.
        return read_files(os.environ.get("DVC_ROOT", "") / Path(local_copy).expanduser())
    try:
        release = Release.model_validate(read_yaml(corpus))
    except ValidationError as error:
        raise InputError(corpus, error) from error
    with TemporaryDirectory() as folder:
        for url, expected in release.files.items():
            path = Path(folder) / PurePosixPath(unquote(url)).name
            download(url, path, advice=_ADVICE)
            if (found := git_blob_hash(path.read_bytes())) != expected:
                raise InputError(url, f"has the hash {found}, not {expected}; {_ADVICE}")
        return read_files(Path(folder))


def git_blob_hash(content: bytes) -> str:
    return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()
