"""Files of one JSON record a line."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from hgcn.corpus.document import Document, Split
from hgcn.errors import InputError
from hgcn.files import read_text, write_text

Record = TypeVar("Record", bound=BaseModel)


def read_records(path: Path, schema: type[Record]) -> Iterator[tuple[int, Record]]:
    """Yield each record with its line number."""
    # Not splitlines(): JSON strings may hold U+2028 and its like unescaped.
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            try:
                yield number, schema.model_validate_json(line)
            except ValidationError as error:
                raise InputError(f"{path}:{number}", error) from error


def write_records(path: Path, records: Iterable[BaseModel]) -> None:
    lines = (record.model_dump_json(exclude_unset=True) + "\n" for record in records)
    write_text(path, "".join(lines))


def read_documents(path: Path) -> list[Document]:
    """A document with no id is named by its position, counting from 1."""
    documents: dict[str, Document] = {}
    for number, document in read_records(path, Document):
        document.id = document.id or str(len(documents) + 1)
        if documents.setdefault(document.id, document) is not document:
            raise InputError(f"{path}:{number}", f"the id {document.id!r} is used twice")
    if not documents:
        raise InputError(path, "no documents")
    return list(documents.values())


def read_splits(path: Path, splits: Iterable[Split]) -> dict[Split, list[Document]]:
    documents = read_documents(path)
    found = {split: [d for d in documents if d.split == split] for split in splits}
    for split, members in found.items():
        if not any(document.mentions for document in members):
            raise InputError(path, f"no document with mentions has the split {split!r}")
    return found
