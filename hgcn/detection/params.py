"""The params of the `train-detector` stage."""

from pydantic import Field

from hgcn.params import LearningRate, Params, Seed


class Fitting(Params):
    epochs: int = Field(ge=1)
    learning_rate: LearningRate
    threshold: float = Field(gt=0, lt=1)


class DetectorParams(Params):
    seed: Seed
    detector: Fitting
