"""What the stages refuse. It is apart from them, so that rewording an error reruns nothing."""

from collections.abc import Sized
from pathlib import Path

from hgcn.encoders.elmo_files import is_elmo
from hgcn.runtime.errors import InputError


def check_topic_count(k: int | None, split: str, documents: int, params: Path) -> None:
    if k and k > documents:
        raise InputError(params, f"topics.k.{split} is {k}, for only {documents} documents")


def check_tunable(encoder: str, params: Path) -> None:
    if is_elmo(encoder):
        raise InputError(params, "ELMo cannot be tuned; set adapt.epochs to 0")


def check_annotated(sentences: Sized, corpus: Path) -> None:
    if not len(sentences):
        raise InputError(corpus, "no training sentence is inside an `annotated` stretch")
