"""Reading GVC, MEANTIME, GUM and GAP, from their own files or from a copy in our format."""

from hgcn.corpora.cdcr_conll import read_gvc, read_meantime
from hgcn.corpora.gap import read_gap
from hgcn.corpora.gum import read_gum
from hgcn.corpora.release import CONVERTED
from hgcn.records.document import Document
from hgcn.records.jsonl import parse_documents
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import decode

READERS = {"gvc": read_gvc, "meantime": read_meantime, "gum": read_gum, "gap": read_gap}
_MEANTIME_MARKED_LINES = 6  # further down, only the mentions of some chosen chains are marked


def read_public(name: str, files: dict[str, bytes]) -> list[Document]:
    """MEANTIME's documents come with no topic, since its own are themes and not stories."""
    documents = _read_files(name, files)
    for document in documents:
        if name == "meantime":
            document.topic = None
            lines = document.text.split("\n")[:_MEANTIME_MARKED_LINES]
            document.annotated = [(0, len("\n".join(lines)))]
        elif name in ("gum", "gap"):
            document.topic = document.id
        if name == "gap":  # no sentence is set apart, and the whole passage is read
            document.annotated = None
            document.model_fields_set.remove("annotated")
    return documents


def _read_files(name: str, files: dict[str, bytes]) -> list[Document]:
    if files.keys() != CONVERTED.keys():
        try:
            return READERS[name](files)
        except KeyError as error:
            raise InputError(name, f"its YAML file pins no {error}") from error
    documents = []
    for file, split in CONVERTED.items():
        source = f"{name}/{file}"
        for document in parse_documents(decode(files[file], source), source):
            if document.split not in (None, split):
                raise InputError(source, f"{document.id} has the split {document.split!r}")
            document.split = split
            documents.append(document)
    return documents
