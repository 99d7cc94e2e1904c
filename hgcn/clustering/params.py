"""The params of the `predict` stage, which an exported model keeps."""

from pydantic import Field

from hgcn.annotation.params import AnnotateParams
from hgcn.hardware import Precision
from hgcn.params import Params


class Inference(Params):
    rescoring_budget: float = Field(ge=0, le=1000)
    link_names: bool


class PredictParams(AnnotateParams):
    precision: Precision
    predict: Inference
