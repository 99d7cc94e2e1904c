"""The file of predicted topics."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from hgcn.records.document import Document
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import read_text, write_json


class _Stored(BaseModel):
    version: Literal[1]
    topics: dict[str, str]  # by document id


def write_topics(path: Path, topics: dict[str, str]) -> None:
    write_json(path, _Stored(version=1, topics=topics).model_dump())


def read_topics(path: Path, documents: list[Document]) -> list[str]:
    """The topic of each of `documents`, in their order."""
    try:
        topics = _Stored.model_validate_json(read_text(path)).topics
        return [topics[document.id] for document in documents]
    except ValidationError as error:
        raise InputError(path, error) from error
    except KeyError as error:
        cause = f"made from other documents (it lacks {error}); rerun topics"
        raise InputError(path, cause) from error
