"""Downloads, and the folder that keeps them."""

from pathlib import Path

import requests
from requests.adapters import HTTPAdapter, Retry
from tqdm import tqdm

from hgcn.runtime.errors import InputError
from hgcn.runtime.files import atomic, cache_folder

_CONNECT_SECONDS, _READ_SECONDS = 4, 30
BUSY = (408, 429, 500, 502, 503, 504)  # statuses that pass
RETRIES, BACKOFF_SECONDS = 4, 0.5


def cached(url: str, *, advice: str) -> Path:
    """The local copy of `url`, which is downloaded the first time."""
    path = cache_folder() / url.rpartition("/")[2]
    if not path.exists():
        download(url, path, advice=advice)
    return path


def download(url: str, path: Path, *, advice: str) -> None:
    """Save `url` as `path`. `advice` tells the user how to do without the network."""
    retry = Retry(
        RETRIES,
        connect=0,  # so that being offline is reported at once
        read=0,
        status_forcelist=BUSY,
        backoff_factor=BACKOFF_SECONDS,
        raise_on_status=False,
        respect_retry_after_header=False,  # which may ask for hours
    )
    session, timeout = requests.Session(), (_CONNECT_SECONDS, _READ_SECONDS)
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=retry))
    try:
        with session, session.get(url, stream=True, timeout=timeout) as response:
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
