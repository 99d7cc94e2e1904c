"""From what a program passes in to checked documents and options."""

from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from typing import TYPE_CHECKING, Any

from hgcn.formats.tables import frame_rows
from hgcn.records.document import Document
from hgcn.records.jsonl import Entry
from hgcn.runtime.errors import InputError

if TYPE_CHECKING:
    from spacy.tokens import Doc

type Text = str | Mapping[str, Any] | Doc | Document


def each_text(texts: Text | Iterable[Text]) -> Iterable[Text]:
    from spacy.tokens import Doc  # reading a store needs no spaCy

    if (rows := frame_rows(texts)) is not None:
        return rows
    return [texts] if isinstance(texts, str | Mapping | Doc | Document) else texts


def entries(texts: Iterable[Text]) -> Iterator[Entry]:
    from spacy.tokens import Doc

    for n, text in enumerate(texts, 1):
        yield Entry(f"text {n}", str(n), text.text if isinstance(text, Doc) else text)


def check_confidence(least: object) -> None:
    if not (isinstance(least, Real) and 0 <= float(least) <= 1):
        raise InputError("min_confidence", f"expected 0 to 1, got {least!r}")
