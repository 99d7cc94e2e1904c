"""A mention's time, quantity and status, as far as they are known without the document's date."""

from datetime import date
from typing import Any, NamedTuple

from hgcn.records.annotation import AnnotatedMention, Tree
from hgcn.records.results import Status


class Stated(NamedTuple):
    lemma: str = ""
    tag: str = ""
    time: str | None = None
    quantity: float | None = None
    status: Status | None = None

    def fields(self, day: date | None) -> dict[str, Any]:
        """Those of a `Mention` in a document of that day."""
        fields = self._asdict()
        fields["value"] = fields.pop("time")
        return fields


def stated_of(tree: Tree, mention: AnnotatedMention) -> Stated:
    return Stated(tree.lemmas[mention.head], tree.tags[mention.head])
