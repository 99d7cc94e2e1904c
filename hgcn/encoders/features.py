"""The HDF5 file of word vectors. Reading it needs no encoder."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import h5py
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from hgcn.annotation.records import Annotation
from hgcn.errors import InputError
from hgcn.files import atomic

VERSION = 1
Vectors = NDArray[np.float16]  # (words of the parsed sentences, width)


class Origin(BaseModel):
    """What made the vectors. A model fits only vectors from the same encoder and settings."""

    encoder: str
    revision: str
    window: int
    adapter: str | None  # a digest of the LoRA weights
    precision: str


@dataclass(frozen=True)
class Features:
    origin: Origin
    vectors: dict[str, Vectors]  # by document fingerprint


def write_features(path: Path, origin: Origin, vectors: Iterable[tuple[str, Vectors]]) -> None:
    with atomic(path) as scratch, h5py.File(scratch, "w") as file:
        file.attrs["version"] = VERSION
        file.attrs["origin"] = origin.model_dump_json()
        for fingerprint, matrix in vectors:
            file.create_dataset(fingerprint, data=matrix, fletcher32=matrix.size > 0)


def read_features(path: Path, annotations: Iterable[Annotation]) -> Features:
    fingerprints = {annotation.fingerprint for annotation in annotations}
    try:
        with h5py.File(path) as file:
            if (version := file.attrs.get("version")) != VERSION:
                raise InputError(path, f"expected features of version {VERSION}, got {version}")
            if missing := fingerprints - set(file):
                cause = f"it lacks {len(missing)} of these {len(fingerprints)}"
                raise InputError(path, f"made from other documents ({cause}); rerun embed")
            origin = Origin.model_validate_json(file.attrs["origin"])
            return Features(origin, {name: file[name][()] for name in fingerprints})
    except (OSError, KeyError, RuntimeError) as error:
        raise InputError(path, f"not a readable features file: {error}") from error
