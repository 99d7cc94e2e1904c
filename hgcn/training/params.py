"""The params of the `train` stage."""

from pydantic import Field

from hgcn.corpus.document import Kind
from hgcn.hardware import Precision
from hgcn.model.params import ModelParams
from hgcn.params import LearningRate, Params, Seed


class Schedule(Params):
    epochs: int = Field(ge=1)
    max_rounds: int = Field(ge=1, le=100)
    siblings: bool
    chain_weights: bool
    learning_rate: LearningRate


class TrainParams(Params):
    seed: Seed
    precision: Precision
    alpha_evn: float = Field(ge=0, le=1)
    alpha_ent: float = Field(ge=0, le=1)
    model: ModelParams
    train: Schedule

    def alpha(self, kind: Kind) -> float:
        return self.alpha_evn if kind == "event" else self.alpha_ent
