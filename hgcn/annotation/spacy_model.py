"""Loading a spaCy pipeline, and downloading the default one."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import spacy
import torch
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from thinc.api import NumpyOps

from hgcn.runtime.download import download
from hgcn.runtime.errors import InputError
from hgcn.runtime.files import atomic, cache_folder

DEFAULT_MODEL = "en_core_web_md"
_PACKAGE = "spacy-model-en_core_web_md-3.8.0-pyhd8ed1ab_0"
_FOLDER = f"{DEFAULT_MODEL}-3.8.0"
_SHA256 = "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c"


class _TorchProducts(NumpyOps):
    """Several times as fast as spaCy's own matrix products."""

    def gemm(
        self, x: Any, y: Any, out: Any = None, trans1: bool = False, trans2: bool = False
    ) -> Any:
        first, second = (
            torch.from_numpy(x.T if trans1 else x),
            torch.from_numpy(y.T if trans2 else y),
        )
        return torch.mm(first, second, out=None if out is None else torch.from_numpy(out)).numpy()


def find_pipeline(name: str) -> str | Path:
    """`name` is an installed model or a folder. The default model is downloaded if need be."""
    present = spacy.util.is_package(name) or Path(name).exists()
    return _downloaded() if name == DEFAULT_MODEL and not present else name


def load_pipeline(name: str) -> Language:
    source = find_pipeline(name)
    # Half its load time and memory go on the spellings of its vectors, which are found by hash.
    unused = ["senter", "strings"] if name == DEFAULT_MODEL else ["senter"]
    try:
        pipeline = spacy.load(source, exclude=unused)
    except OSError as error:
        raise InputError(source, "neither an installed spaCy model nor a folder of one") from error
    except ValueError as error:
        raise InputError(source, f"a damaged spaCy model ({error}); delete it") from error
    for label in chain(*pipeline.pipe_labels.values()):
        pipeline.vocab.strings.add(label)
    ops = _TorchProducts()
    for _, component in pipeline.pipeline:
        for layer in component.model.walk() if isinstance(component, TrainablePipe) else ():
            layer.ops = ops
    return pipeline


def is_default(pipeline: Language) -> bool:
    return pipeline.path is not None and pipeline.path.name == _FOLDER


@contextmanager
def _unless_done(folder: Path) -> Iterator[None]:
    """Another run may finish the same download first, and a full folder cannot be replaced."""
    try:
        yield
    except OSError:
        if not folder.exists():
            raise


def _downloaded() -> Path:
    folder = cache_folder() / _PACKAGE
    if not folder.exists():
        from rattler import Channel, package_streaming  # slow, and needed only once

        # spaCy's models are not pip packages on the default index, but conda-forge has them.
        url = f"{Channel('conda-forge').base_url}noarch/{_PACKAGE}.conda"
        advice = f"try again, or install it with `python -m spacy download {DEFAULT_MODEL}`"
        with _unless_done(folder), atomic(folder) as scratch:
            download(url, archive := scratch.with_name(f"{DEFAULT_MODEL}.conda"), advice=advice)
            if hashlib.sha256(archive.read_bytes()).hexdigest() != _SHA256:
                raise InputError(url, f"the download is not the expected file; {advice}")
            package_streaming.extract(archive, scratch)
    return folder / "site-packages" / DEFAULT_MODEL / _FOLDER
