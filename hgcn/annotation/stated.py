"""A mention's time, quantity and status, as far as they are known without the document's date."""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from hgcn.annotation.anchoring import anchor, first_day
from hgcn.annotation.quantities import quantity_of, toll_of
from hgcn.annotation.statuses import status_of
from hgcn.annotation.times import Time, event_times, find_times
from hgcn.records.annotation import AnnotatedMention, Annotation, Tree
from hgcn.records.results import Status

_PARTS_OF_DAYS = ("morning", "afternoon", "evening", "night", "end", "beginning", "start")


class Stated(NamedTuple):
    """Copies of an article share this, though their dates may differ."""

    lemma: str = ""
    tag: str = ""
    time: str | None = None  # an expression for `anchor`
    quantity: float | None = None
    status: Status | None = None

    def fields(self, day: date | None) -> dict[str, Any]:
        """Those of a `Mention` in a document of that day."""
        lemma, tag, time, quantity, status = self
        value = anchor(time, day) if time else None
        if status == "happened" and value and day and first_day(value) > day:
            # "The final on May 18" is still to come, but "declared tomorrow a holiday" is not.
            value, status = (None, status) if tag.startswith("V") else (value, "possible")
        if quantity is not None and quantity % 1 == 0:
            quantity = int(quantity)
        return {"value": value, "quantity": quantity, "status": status, "lemma": lemma, "tag": tag}


def read_sentence(
    annotation: Annotation, sentence: int, mentions: list[AnnotatedMention]
) -> Iterator[Stated]:
    """For each of the sentence's mentions."""
    tree, times = annotation.trees[sentence], find_times(annotation, sentence)
    dated = event_times(tree, times, {m.head for m in mentions if m.kind == "event"})
    for mention in mentions:
        head = mention.head
        word = tree.lemmas[head], tree.tags[head]
        if mention.kind == "event":
            quantity = toll_of(tree, head) or quantity_of(tree, head)
            status, when = status_of(tree, head), dated.get(head)
            # "Called for his resignation on Friday" dates the call.
            is_misplaced = status == "possible" and when and "lately" in when
            yield Stated(*word, None if is_misplaced else when, quantity, status)
        elif time := _time_of(tree, mention, times):
            yield Stated(*word, time.expression)
        else:
            yield Stated(*word, None, quantity_of(tree, head))


def _time_of(tree: Tree, mention: AnnotatedMention, times: list[Time]) -> Time | None:
    """Of "Monday" and "Monday night", but not of "the 2016 campaign" or "a day after Monday"."""
    for time in times:
        if mention.head in time.words:
            return time
    inside = [time for time in times if time.words.start in mention.words]
    is_part = tree.ner_tags[mention.head] == "TIME" or tree.lemmas[mention.head] in _PARTS_OF_DAYS
    return inside[0] if len(inside) == 1 and is_part else None
