"""A document and its mentions, as one line of the project's JSONL holds them."""

import hashlib
import json
from datetime import date as Date
from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, model_validator

from hgcn.records.dates import read_date

Kind = Literal["event", "entity"]
KINDS: tuple[Kind, ...] = get_args(Kind)
Span = tuple[int, int]
MentionIndex = tuple[int, int]  # a document of a list, and a mention of that document
Split = Literal["train", "dev", "test"]
HELD_OUT: tuple[Split, ...] = ("dev", "test")

OTHER_TITLE = "title (not text)"  # where such a title waits to be written out again

# Unknown fields pass through, and a number will do for a name.
_OPEN = ConfigDict(extra="allow", coerce_numbers_to_str=True)


class Mention(BaseModel):
    model_config = _OPEN

    kind: Kind
    start: int
    end: int
    cluster: str | None = None
    parts: list[Span] | None = None

    @property
    def spans(self) -> list[Span]:
        return self.parts or [(self.start, self.end)]


class Document(BaseModel):
    """Offsets are indices into `text`, end exclusive."""

    model_config = _OPEN

    id: str = ""
    text: str
    split: str | None = None
    topic: str | None = None
    date: str | None = None
    title: str | None = None
    source: Any = None  # the outlet's name, or an object of the user's own
    url: Any = None
    mentions: list[Mention] = []
    tokens: list[Span] | None = None
    sentences: list[Span] | None = None
    annotated: list[Span] | None = None

    @property
    def day(self) -> Date | None:
        return read_date(self.date) if self.date and self.date.strip() else None

    @property
    def outlet(self) -> str | None:
        """News services give `source` as an object with a `name`."""
        name = self.source.get("name") if isinstance(self.source, dict) else self.source
        return (" ".join(name.split()) or None) if isinstance(name, str) else None

    @classmethod
    def field_name(cls, key: str) -> str:
        """`Text` is `text`, but the user's own keys stay as they are."""
        return name if (name := key.strip().lower()) in cls.model_fields else key

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            raise ValueError(f"expected an object with a `text`, got {type(fields).__name__}")
        names = {key: cls.field_name(str(key)) for key in fields}
        fields = {k if names[k] in fields else names[k]: value for k, value in fields.items()}
        if isinstance(fields.get("date"), Date):
            fields["date"] = fields["date"].isoformat()
        if not isinstance(fields.get("title"), str | None):  # some services give an object
            fields[OTHER_TITLE] = fields.pop("title")
        return {k: v for k, v in fields.items() if v is not None or k not in ("id", "mentions")}

    @model_validator(mode="after")
    def _check_date(self) -> Self:
        _ = self.day
        return self

    @model_validator(mode="after")
    def _check_offsets(self) -> Self:
        spans = [(mention.start, mention.end) for mention in self.mentions]
        spans += [part for mention in self.mentions for part in mention.parts or []]
        spans += (self.tokens or []) + (self.sentences or []) + (self.annotated or [])
        size = len(self.text)
        for start, end in spans:
            if not 0 <= start < end <= size:
                raise ValueError(f"[{start}, {end}] is not a span of a text of {size} characters")
        return self

    def labelled(self, topic: str, mentions: list[Mention], clusters: list[str]) -> Document:
        """A copy with predictions in place of the gold labels."""
        pairs = zip(mentions, clusters, strict=True)
        mentions = [mention.model_copy(update={"cluster": cluster}) for mention, cluster in pairs]
        return self.model_copy(update={"topic": topic, "mentions": mentions})

    def fingerprint(self) -> str:
        """A digest of all that a model may see, and of no label or name."""
        mentions = [(mention.kind, mention.spans) for mention in self.mentions]
        visible = json.dumps([self.text, self.tokens, self.sentences, self.annotated, mentions])
        return hashlib.sha256(visible.encode()).hexdigest()[:24]
