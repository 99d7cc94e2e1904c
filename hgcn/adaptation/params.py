"""The params of the `adapt` stage."""

from pydantic import Field

from hgcn.encoders.params import EmbedParams
from hgcn.params import LearningRate, Params, Seed


class Tuning(Params):
    epochs: int = Field(ge=0)
    rank: int = Field(ge=1, le=256)
    learning_rate: LearningRate
    step_words: int = Field(ge=1)
    dropout: float = Field(ge=0, lt=1)
    blanking: float = Field(ge=0, lt=1)


class AdaptParams(EmbedParams):
    seed: Seed
    adapt: Tuning
