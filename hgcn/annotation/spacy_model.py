"""Loading a spaCy pipeline, and downloading the default one."""

import hashlib
from pathlib import Path

import spacy
from rattler import Channel
from rattler.package_streaming import extract
from spacy.language import Language

from hgcn.download import cache_folder, download
from hgcn.errors import InputError
from hgcn.files import atomic

DEFAULT_MODEL = "en_core_web_md"
_PACKAGE = "spacy-model-en_core_web_md-3.8.0-pyhd8ed1ab_0"
_SHA256 = "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c"


def load_pipeline(name: str) -> Language:
    """`name` is an installed model or a folder. The default model is downloaded if need be."""
    present = spacy.util.is_package(name) or Path(name).exists()
    try:
        return spacy.load(_downloaded() if name == DEFAULT_MODEL and not present else name)
    except OSError as error:
        raise InputError(name, "neither an installed spaCy model nor a folder of one") from error


def _downloaded() -> Path:
    folder = cache_folder() / _PACKAGE
    if not folder.exists():
        # spaCy's models are not pip packages on the default index, but conda-forge has them.
        url = f"{Channel('conda-forge').base_url}noarch/{_PACKAGE}.conda"
        advice = f"install {DEFAULT_MODEL}, or set annotate.spacy_model to a folder"
        with atomic(folder) as scratch:
            download(url, archive := scratch.with_name(f"{DEFAULT_MODEL}.conda"), advice=advice)
            if hashlib.sha256(archive.read_bytes()).hexdigest() != _SHA256:
                raise InputError(url, f"the download is not the expected file; {advice}")
            extract(archive, scratch)
    return folder / "site-packages" / DEFAULT_MODEL / f"{DEFAULT_MODEL}-3.8.0"
