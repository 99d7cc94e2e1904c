"""A Hugging Face encoder from a folder, the cache, or else the hub."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import torch
from huggingface_hub.utils import enable_progress_bars
from transformers import AutoModel, AutoTokenizer
from transformers.utils import cached_file, logging

from hgcn.errors import InputError


def load_pretrained(name: str, revision: str) -> tuple[Any, Any, str]:
    """The tokeniser, the model and its commit. Once they are cached, the hub is never asked."""
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    enable_progress_bars()  # the line above also hides those of downloads
    with suppress(OSError, ValueError):
        # By its folder, as by its name transformers asks the hub even with `local_files_only`.
        folder = _folder(name, revision=revision, local_files_only=True)
        return *_load(folder), folder.name
    try:
        return *_load(name, revision=revision), _folder(name, revision=revision).name
    except Exception as error:  # network faults come in the HTTP library's own classes
        raise InputError(name, f"cannot load this encoder at {revision}: {error}") from error


def _folder(name: str, **where: Any) -> Path:
    """The hub's cache names a snapshot's folder after its commit."""
    if not (config := cached_file(name, "config.json", **where)):
        raise OSError("it has no config.json")
    return Path(config).parent


def _load(name: str | Path, **where: Any) -> tuple[Any, Any]:
    model = AutoModel.from_pretrained(name, dtype=torch.float32, **where)
    model.pooler = None  # never read, and random in most checkpoints
    tokenizer = AutoTokenizer.from_pretrained(
        name, add_prefix_space=True, split_special_tokens=True, **where
    )
    if len(tokenizer) < model.config.vocab_size / 2:  # transformers makes up an empty one
        raise OSError("its tokeniser's files are missing")
    return tokenizer, model
