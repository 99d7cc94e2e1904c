"""The shape of the network. The paper's ablations are values of these params."""

from typing import Literal, Self

from pydantic import Field, model_validator

from hgcn.runtime.params import Params


class ModelParams(Params):
    sentence_gcn: Literal["separate", "shared", "head", "none"]
    tree: Literal["pruned", "full"]
    document: Literal["gcn", "tfidf", "max_pool", "none"]
    cluster_vectors: bool
    residual: bool
    layers: int = Field(ge=1, le=8)
    scorer: Literal["vectors", "similarities", "cosine"]
    scorer_width: int = Field(ge=1, le=1024)
    conflicts: bool
    within_document: Literal["rules", "learned"] = "rules"
    event_cosine: float | None = Field(None, ge=0, le=1)
    max_rounds: int = Field(ge=1, le=100)

    @model_validator(mode="after")
    def _check_inputs(self) -> Self:
        has_vectors = self.cluster_vectors or not self.sentence_gcn == self.document == "none"
        if self.scorer == "vectors" and not has_vectors:
            raise ValueError("with no sentence, document or cluster vector, nothing is scored")
        return self
