"""The choice of encoder, which `adapt` and `embed` share."""

from pydantic import Field

from hgcn.hardware import Precision
from hgcn.params import Params


class EncoderParams(Params):
    encoder: str
    revision: str
    window: int = Field(ge=1)
    story_window: int = Field(ge=0)


class EmbedParams(Params):
    precision: Precision
    embed: EncoderParams
