"""The params of the `adapt` stage."""

from pydantic import Field

from hgcn.encoders.params import EmbedParams
from hgcn.params import Params


class Tuning(Params):
    epochs: int = Field(ge=0)
    rank: int = Field(ge=1, le=256)
    learning_rate: float = Field(gt=0, le=1)


class AdaptParams(EmbedParams):
    seed: int = Field(ge=0, lt=2**32)
    adapt: Tuning
