"""A Hugging Face encoder from a folder, the cache, or else the hub."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download, try_to_load_from_cache
from huggingface_hub.errors import HfHubHTTPError, RemoteEntryNotFoundError
from pydantic import ValidationError

from hgcn.encoders import roberta
from hgcn.encoders.backbone import Backbone
from hgcn.runtime.download import BACKOFF_SECONDS, BUSY, RETRIES
from hgcn.runtime.errors import InputError


def load_pretrained(name: str, revision: str) -> Backbone:
    """Once it is cached, the hub is never asked. The cache names its folder after the commit."""
    with suppress(Exception):  # whatever is wrong, the second try reports it
        return _load(name, revision=revision, local_files_only=True)
    try:
        return _load(name, revision=revision)
    except Exception as error:  # the HTTP library and each file's reader have their own classes
        raise InputError(name, f"cannot load this encoder at {revision}: {error}") from error


def _download(name: str, file: str, **where: Any) -> object:
    """The hub's client asks again about a file, but not for its content."""
    for attempt in range(RETRIES):
        try:
            return hf_hub_download(name, file, **where)
        except HfHubHTTPError as error:
            if error.response.status_code not in BUSY:
                raise
        time.sleep(BACKOFF_SECONDS * 2**attempt)
    return hf_hub_download(name, file, **where)


def _load(name: str, **where: Any) -> Backbone:
    def fetch(file: str) -> Path:
        found: object
        if Path(name).is_dir():
            found = Path(name, file)
        elif where.get("local_files_only"):
            found = try_to_load_from_cache(name, file, revision=where["revision"])
        else:
            found = _download(name, file, **where)
        if not isinstance(found, str | Path) or not Path(found).is_file():
            raise FileNotFoundError(f"it has no {file}")
        return Path(found)

    folder = fetch("config.json").parent
    try:
        config = roberta.Config.model_validate_json((folder / "config.json").read_bytes())
        for file in roberta.FILES:
            fetch(file)
    except ValidationError, FileNotFoundError, RemoteEntryNotFoundError:
        pass
    else:
        try:
            if backbone := roberta.load_roberta(folder, config):
                return backbone
        except Exception as error:
            raise OSError(f"a file in {folder} is damaged ({error}); delete it") from error
    from hgcn.encoders.auto_model import load_auto_model  # slow to import

    # By its name, transformers asks the hub even with `local_files_only`.
    if where.get("local_files_only"):
        return load_auto_model(folder, folder)
    return load_auto_model(name, folder, **where)
