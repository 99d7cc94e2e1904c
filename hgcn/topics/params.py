"""The params of the `topics` stage."""

from pydantic import Field, PositiveInt

from hgcn.params import Params


class TopicCounts(Params):
    dev: PositiveInt | None
    test: PositiveInt | None


class Grouping(Params):
    k: TopicCounts
    min_similarity: float = Field(ge=0, lt=1)
    background: int = Field(ge=0)
    dates: bool


class TopicsParams(Params):
    topics: Grouping
