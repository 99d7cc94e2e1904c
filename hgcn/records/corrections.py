"""A user's decisions on a stored collection, and what a run changed in it."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag, model_validator

from hgcn.records.document import Kind

Verdict = Literal["same", "different"]
_STRICT = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Reference(BaseModel):
    """A story or cluster by its id; or a document or mention, or the `whole` that holds it."""

    model_config = _STRICT

    id: str | None = None
    document: str | None = None
    start: int | None = Field(default=None, ge=0, lt=2**31)
    end: int | None = Field(default=None, ge=0, lt=2**31)
    kind: Kind | Literal["story"] | None = None
    whole: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.id is None) == (self.document is None):
            raise ValueError("expected either an `id` or a `document`")
        if (self.start is None) != (self.end is None):
            raise ValueError("expected both `start` and `end`, or neither")
        return self


# By its type, so that a fault is told of the one form that was meant.
_Subject = Annotated[
    Annotated[str, Tag("text")] | Annotated[Reference, Tag("object")],
    Discriminator(lambda value: "text" if isinstance(value, str | int) else "object"),
]


class Decision(BaseModel):
    """A line of a file of corrections. A string is a reference as the command line takes it."""

    model_config = _STRICT

    decision: Verdict
    a: _Subject
    b: _Subject
    note: str | None = None


class Correction(NamedTuple):
    """A decision in a store. Its sides are described as they are now, or None if one is gone."""

    number: int
    time: str
    decision: Verdict
    kind: str  # story, event or entity
    a: str | None
    b: str | None
    note: str | None


class Change(NamedTuple):
    run: int
    kind: str  # document, correction, story, event or entity
    change: str  # new, grown, merged, split, removed or replaced
    id: str
    other: str | None  # what it was merged into, or split from
    name: str | None  # as it is now


@dataclass(frozen=True)
class Run:
    number: int | None  # None if it changed nothing
    counts: Counter[tuple[str, str]]  # by kind and change
