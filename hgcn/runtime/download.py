"""Downloads, and the folder that keeps them."""

from pathlib import Path

import requests
from tqdm import tqdm

from hgcn.runtime.errors import InputError
from hgcn.runtime.files import atomic, cache_folder

_CONNECT_SECONDS, _READ_SECONDS = 4, 30


def cached(url: str, *, advice: str) -> Path:
    """The local copy of `url`, which is downloaded the first time."""
    path = cache_folder() / url.rpartition("/")[2]
    if not path.exists():
        download(url, path, advice=advice)
    return path


def download(url: str, path: Path, *, advice: str) -> None:
    """Save `url` as `path`. `advice` tells the user how to do without the network."""
    try:
        with requests.get(url, stream=True, timeout=(_CONNECT_SECONDS, _READ_SECONDS)) as response:
            response.raise_for_status()
            size = int(response.headers.get("Content-Length", 0))
            bar = tqdm(desc=path.name, total=size, unit="B", unit_scale=True, disable=None)
            with bar, atomic(path) as scratch, scratch.open("wb") as file:
                for chunk in response.iter_content(1 << 20):
                    bar.update(file.write(chunk))
    except requests.RequestException as error:
        answer = error.response
        cause = type(error).__name__ if answer is None else f"HTTP {answer.status_code}"
        raise InputError(url, f"download failed ({cause}); {advice}") from error
