"""Reading an AllenNLP `srl_bert` archive: nothing is unpacked to disk, and no code in it runs."""

import io
import json
import pickle
import tarfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

import torch
from torch import Tensor

from hgcn.runtime.download import cached
from hgcn.runtime.errors import InputError

_PUBLISHED = (
    "https://storage.googleapis.com/allennlp-public-models/"
    "structured-prediction-srl-bert.2020.12.15.tar.gz"
)
_CONFIG, _LABELS, _WEIGHTS = _MEMBERS = ("config.json", "vocabulary/labels.txt", "weights.th")


@dataclass(frozen=True)
class SrlArchive:
    tokenizer: str
    bert: str | dict[str, Any]  # a model's name, or its config
    labels: list[str]
    weights: dict[str, Tensor]


def build_from_archive[Built](name: str, build: Callable[[SrlArchive], Built]) -> Built:
    archive = read_archive(name)
    try:
        return build(archive)
    except (KeyError, RuntimeError, OSError) as error:
        raise InputError(name, f"cannot build this role labeller: {error}") from error


def read_archive(name: str) -> SrlArchive:
    """`name` is `allennlp` for the published archive, or the path of one."""
    path = Path(name).expanduser()
    if name == "allennlp":
        path = cached(_PUBLISHED, advice="set annotate.roles to the path of a local copy")
    if not path.is_file():
        raise InputError(name, "annotate.roles must be parse, allennlp or an SRL archive's path")
    try:
        files = _read_members(path)
        config = json.loads(files[_CONFIG])
        return SrlArchive(
            tokenizer=config["dataset_reader"]["bert_model_name"],
            bert=config["model"]["bert_model"],
            labels=files[_LABELS].decode().split(),
            weights=torch.load(io.BytesIO(files[_WEIGHTS]), "cpu", weights_only=True),
        )
    except KeyError as error:
        raise InputError(path, f"not a BERT SRL archive: it lacks {error}") from error
    except pickle.UnpicklingError as error:
        raise InputError(path, f"refused: {_WEIGHTS} holds more than tensors") from error
    except (tarfile.TarError, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise InputError(path, f"not a readable archive: {error}") from error


def _read_members(path: Path) -> dict[str, bytes]:
    files = {}
    with tarfile.open(path) as archive:
        for member in archive:
            name = str(PurePosixPath(member.name))
            if name in _MEMBERS and member.isfile() and (file := archive.extractfile(member)):
                files[name] = file.read()
    return files
