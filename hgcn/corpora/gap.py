"""GAP: passages with one pronoun, and two names that it may refer to."""

import csv
import io

from hgcn.records.document import Document, Mention, Split
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import decode

# GAP has no training split, and its development file is the larger.
_FILES: dict[Split, str] = {"train": "gap-development.tsv", "dev": "gap-validation.tsv"}


def read_gap(files: dict[str, bytes]) -> list[Document]:
    documents = []
    for split, name in _FILES.items():
        text = io.StringIO(decode(files[name], f"gap/{name}"), newline="")
        rows = csv.DictReader(text, restval="", delimiter="\t", quoting=csv.QUOTE_NONE)
        for row in rows:
            try:
                mentions = [_mention(row, column) for column in ("Pronoun", "A", "B")]
                mentions.sort(key=lambda mention: mention.start)
                document = Document(id=row["ID"], text=row["Text"], split=split, mentions=mentions)
            except KeyError as error:
                raise InputError(f"gap/{name}", f"lacks the column {error}") from error
            except ValueError as error:
                raise InputError(f"gap/{name}:{rows.line_num}", error) from error
            documents.append(document)
    return documents


def _mention(row: dict[str, str], column: str) -> Mention:
    start, words = int(row[f"{column}-offset"]), row[column]
    if not row["Text"].startswith(words, start):
        raise ValueError(f"{words!r} is not at offset {start} of the text")
    corefers = column == "Pronoun" or row[f"{column}-coref"].upper() == "TRUE"
    cluster = f"{row['ID']}/{'Pronoun' if corefers else column}"
    return Mention(kind="entity", start=start, end=start + len(words), cluster=cluster)
