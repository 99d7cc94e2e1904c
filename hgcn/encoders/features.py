"""The HDF5 file of word vectors. Reading it needs no encoder."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from io import FileIO
from pathlib import Path
from typing import Any

import h5py

from hgcn.records.annotation import Annotation
from hgcn.records.vectors import EncoderSignature, LayerOutputs
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import atomic

VERSION = 1
_DETECTION = "detection"


class Features(Mapping[str, LayerOutputs]):
    """Word vectors by document fingerprint. Each is read from the file when it is asked for."""

    def __init__(self, path: Path, annotations: Iterable[Annotation] = ()) -> None:
        """It must hold the `annotations`."""
        self._path, fingerprints = path, {annotation.fingerprint for annotation in annotations}
        with self._reading():
            self._file = file = h5py.File(path, locking=False)
            if (version := file.attrs.get("version")) != VERSION:
                raise InputError(path, f"expected features of version {VERSION}, got {version}")
            self._names = set(file) - {_DETECTION}
            if missing := fingerprints - self._names:
                cause = f"it lacks {len(missing)} of these {len(fingerprints)}"
                raise InputError(path, f"made from other documents ({cause}); rerun embed")
            self.signature = EncoderSignature.model_validate_json(file.attrs["origin"])

    def __getitem__(self, name: str) -> LayerOutputs:
        with self._reading():
            return LayerOutputs(self._file[name][()], self._file[_DETECTION][name][()])

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (OSError, KeyError, RuntimeError, ValueError) as error:
            raise InputError(self._path, f"not a readable features file: {error}") from error


class _Stream(FileIO):
    """HDF5 does not survive a write that fails, so the failure is kept until it has closed."""

    failure: OSError | None = None

    def write(self, content: Any) -> int:
        left = memoryview(content)
        with self._keeping_failure():
            while left:
                left = left[super().write(left) :]
        return len(content)

    def truncate(self, size: int | None = None) -> int:
        with self._keeping_failure():
            super().truncate(size)
        return size or 0

    def __exit__(self, *_: object) -> None:
        self.close()
        if self.failure:
            raise self.failure

    @contextmanager
    def _keeping_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.failure = error


def write_features(
    path: Path, signature: EncoderSignature, vectors: Iterable[tuple[str, LayerOutputs]]
) -> None:
    with atomic(path) as scratch, _Stream(scratch, "w+") as stream, h5py.File(stream, "w") as file:
        file.attrs["version"] = VERSION
        file.attrs["origin"] = signature.model_dump_json()
        group = file.create_group(_DETECTION)
        for name, (matrix, detection) in vectors:
            if stream.failure:
                break
            if name in file:  # a document may be in the corpus twice
                continue
            file.create_dataset(name, data=matrix, fletcher32=matrix.size > 0)
            if detection is matrix:
                group[name] = file[name]  # a link, which takes no room
            else:
                group.create_dataset(name, data=detection, fletcher32=matrix.size > 0)


def check_signature(
    given: EncoderSignature, expected: EncoderSignature, reader: str, source: object
) -> None:
    if field := given.mismatch(expected):
        made, wanted = (f"{s.encoder} with {field} {getattr(s, field)}" for s in (given, expected))
        raise InputError(source, f"made by {made}, but the {reader} was trained on {wanted}")
