"""The HDF5 file of word vectors. Reading it needs no encoder."""

from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import h5py

from hgcn.records.annotation import Annotation
from hgcn.records.vectors import EncoderSignature, LayerOutputs, Vectors
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import atomic

VERSION = 1
_DETECTION = "detection"


@dataclass(frozen=True)
class Features:
    signature: EncoderSignature
    vectors: dict[str, Vectors]  # by document fingerprint


def write_features(
    path: Path, signature: EncoderSignature, vectors: Iterable[tuple[str, LayerOutputs]]
) -> None:
    # In memory first, as HDF5 does not stop at a write that fails.
    with h5py.File(content := BytesIO(), "w") as file:
        file.attrs["version"] = VERSION
        file.attrs["origin"] = signature.model_dump_json()
        group = file.create_group(_DETECTION)
        for name, (matrix, detection) in vectors:
            if name in file:  # a document may be in the corpus twice
                continue
            file.create_dataset(name, data=matrix, fletcher32=matrix.size > 0)
            if detection is matrix:
                group[name] = file[name]  # a link, which takes no room
            else:
                group.create_dataset(name, data=detection, fletcher32=matrix.size > 0)
    with atomic(path) as scratch:
        scratch.write_bytes(content.getbuffer())


def read_features(
    path: Path, annotations: Iterable[Annotation], *, detection: bool = False
) -> Features:
    fingerprints = {annotation.fingerprint for annotation in annotations}
    try:
        with h5py.File(path) as file:
            if (version := file.attrs.get("version")) != VERSION:
                raise InputError(path, f"expected features of version {VERSION}, got {version}")
            if missing := fingerprints - set(file):
                cause = f"it lacks {len(missing)} of these {len(fingerprints)}"
                raise InputError(path, f"made from other documents ({cause}); rerun embed")
            signature = EncoderSignature.model_validate_json(file.attrs["origin"])
            group = file[_DETECTION] if detection else file
            return Features(signature, {name: group[name][()] for name in fingerprints})
    except (OSError, KeyError, RuntimeError, ValueError) as error:
        raise InputError(path, f"not a readable features file: {error}") from error


def check_signature(
    given: EncoderSignature, expected: EncoderSignature, reader: str, source: object
) -> None:
    if field := given.mismatch(expected):
        made, wanted = (f"{s.encoder} with {field} {getattr(s, field)}" for s in (given, expected))
        raise InputError(source, f"made by {made}, but the {reader} was trained on {wanted}")
