"""What the stages refuse. It is apart from them, so that rewording an error reruns nothing."""

from collections.abc import Sized
from pathlib import Path

from hgcn.encoders.backbone import Backbone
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


def check_exit_layer(layer: int, backbone: Backbone, params: Path) -> None:
    if layer and backbone.stack is None:
        raise InputError(params, "adapt.exit_layer needs a RoBERTa encoder; set it to 0")
    if layer and not (first := max(backbone.layers // 4, 1)) <= layer < backbone.layers:
        expected = f"{first} to {backbone.layers - 1} for this encoder"
        raise InputError(params, f"adapt.exit_layer: expected {expected}, got {layer}")
