"""The methods by which a program asks a result for answers."""

from typing import TYPE_CHECKING, Any

from hgcn.formats.answers.resolved_text import MIN_CONFIDENCE, resolved_text
from hgcn.records.results import Result
from hgcn.runtime.errors import InputError

if TYPE_CHECKING:
    from hgcn.formats.answers.columns import EventRow
    from hgcn.formats.answers.rows import Disagreement
    from hgcn.formats.answers.table import Table


class Answers(Result):
    """It adds no state, so it mixes with a lazy result too. Tables are imported on first use."""

    def table(self, name: str = "events") -> Table[Any]:
        """`stories`, `events`, `entities`, `roles`, `timelines`, `disagreements`, `exclusives`,
        `resolved_text` or `mentions`."""
        from hgcn.formats.answers.tables import table

        return table(self, name)

    def to_pandas(self, table: str = "events") -> Any:
        return self.table(table).to_pandas()

    def timeline(self, subject: str, *, everything: bool = False) -> Table[EventRow]:
        """The events of a story, by its id, or of an entity, by its id or name, oldest first."""
        from hgcn.formats.answers.tables import timeline

        return timeline(self, subject, everything=everything)

    def disagreements(self, story: str | None = None) -> list[Disagreement]:
        """Where sources differ on a count, or on whether an event happened."""
        from hgcn.formats.answers.disagreements import find_disagreements

        return list(find_disagreements(self, story))

    def resolved_text(self, document: str, *, min_confidence: float = MIN_CONFIDENCE) -> str:
        """A document, by its id, with its entities' names for pronouns and short forms."""
        try:
            found = self.document(document)
        except KeyError:
            raise InputError(repr(document), "no document has this id") from None
        return resolved_text(found, self.clusters, min_confidence)
