"""The HDF5 file of word vectors. Reading it needs no encoder."""

from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import h5py
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from hgcn.annotation.records import Annotation
from hgcn.encoders.params import EncoderParams
from hgcn.errors import InputError
from hgcn.files import atomic

VERSION = 1
_DETECTION = "detection"
Vectors = NDArray[np.float16]  # (words of the parsed sentences, width)


class Views(NamedTuple):
    """One document's word vectors for each of their two uses. A frozen encoder's are the same."""

    coreference: Vectors
    detection: Vectors


class Origin(BaseModel):
    """What made the vectors. A model fits only vectors from the same encoder and settings."""

    encoder: str
    revision: str
    window: int
    story_window: int
    adapter: str | None  # a digest of the LoRA weights
    precision: str

    @property
    def params(self) -> EncoderParams:
        return EncoderParams(**self.model_dump(include=set(EncoderParams.model_fields)))

    def check(self, expected: "Origin", reader: str, source: object) -> None:
        # Precision only rounds the vectors, so a model may move between machines.
        for field in ("revision", "window", "story_window", "adapter"):
            if (given := getattr(self, field)) != (wanted := getattr(expected, field)):
                cause = f"the {reader} was trained on {expected.encoder} with {field} {wanted}"
                raise InputError(
                    source, f"made by {self.encoder} with {field} {given}, but {cause}"
                )


@dataclass(frozen=True)
class Features:
    origin: Origin
    vectors: dict[str, Vectors]  # by document fingerprint


def write_features(path: Path, origin: Origin, vectors: Iterable[tuple[str, Views]]) -> None:
    # In memory first, as HDF5 does not stop at a write that fails.
    with h5py.File(content := BytesIO(), "w") as file:
        file.attrs["version"] = VERSION
        file.attrs["origin"] = origin.model_dump_json()
        group = file.create_group(_DETECTION)
        for name, (matrix, detection) in vectors:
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
            origin = Origin.model_validate_json(file.attrs["origin"])
            group = file[_DETECTION] if detection else file
            return Features(origin, {name: group[name][()] for name in fingerprints})
    except (OSError, KeyError, RuntimeError, ValueError) as error:
        raise InputError(path, f"not a readable features file: {error}") from error
