"""The params of the `train-rescorer` stage."""

from pydantic import Field

from hgcn.encoders.params import EmbedParams
from hgcn.params import LearningRate, Params, Seed


class Teaching(Params):
    pairs: int = Field(ge=0)
    learning_rate: LearningRate


class RescorerParams(EmbedParams):
    seed: Seed
    rescorer: Teaching
