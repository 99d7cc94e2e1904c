"""The shape of the network. The paper's ablations are values of these params."""

from typing import Literal, Self

from pydantic import Field, model_validator

from hgcn.runtime.params import Params


class ModelParams(Params):
    sentence_gcn: Literal["separate", "shared", "none"]
    tree: Literal["pruned", "full"]
    document: Literal["gcn", "tfidf", "max_pool", "none"]
    cluster_vectors: bool
    residual: bool
    layers: int = Field(ge=1, le=8)
    scorer: Literal["vectors", "similarities"]
    scorer_width: int = Field(ge=1, le=1024)
    conflicts: bool
    max_rounds: int = Field(ge=1, le=100)

    @model_validator(mode="after")
    def _check_inputs(self) -> Self:
        if self.sentence_gcn == self.document == "none" and not self.cluster_vectors:
            raise ValueError("with no sentence, document or cluster vector, nothing is scored")
        return self
