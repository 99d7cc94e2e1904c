"""Word vectors, and what says which encoder made them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field

from hgcn.runtime.params import Params

Vectors = NDArray[np.float16]  # (words of the parsed sentences, width)


class LayerOutputs(NamedTuple):
    """One document's word vectors for each of their two uses. A frozen encoder's are the same."""

    coreference: Vectors
    detection: Vectors


class EncoderParams(Params):
    encoder: str
    revision: str
    window: int = Field(ge=1)
    story_window: int = Field(ge=0)


class EncoderSignature(BaseModel):
    """What made the vectors. A model fits only vectors from the same encoder and settings."""

    encoder: str
    revision: str
    window: int
    story_window: int
    adapter: str | None  # a digest of the LoRA weights
    precision: str
    fast: bool = False  # whether the coreference vectors are those of the adapter's early exit

    @classmethod
    def of(cls, params: EncoderParams, *, precision: str) -> EncoderSignature:
        """With no adapter."""
        return cls(**params.model_dump(), adapter=None, precision=precision)

    @property
    def params(self) -> EncoderParams:
        return EncoderParams(**self.model_dump(include=set(EncoderParams.model_fields)))

    def mismatch(self, other: EncoderSignature) -> str | None:
        """A field that differs. Precision only rounds, so a model may move between machines."""
        fields = ("revision", "window", "story_window", "adapter")
        return next((f for f in fields if getattr(self, f) != getattr(other, f)), None)
