"""Using all the cores of this machine.

Each thread computes on one core, which wastes less than dividing every product between cores, and
gives the same result however many there are.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from threading import Lock

import torch
from spacy.language import Language

from hgcn.annotation.language import other_language
from hgcn.annotation.segmentation import segment
from hgcn.encoders.transformer import MAP_BATCHES
from hgcn.inference.chunks import Chunk
from hgcn.inference.model_folder import ModelFolder
from hgcn.inference.pipeline import Pipeline
from hgcn.inference.workers import WORDS_TO_REPAY_LOADING, Submit, Worker, Workers, load_worker
from hgcn.records.annotation import Segments
from hgcn.records.document import Document
from hgcn.runtime.cores import spare_bytes, usable_cores
from hgcn.runtime.hardware import deterministic
from hgcn.runtime.processes import can_fork, can_have_children, processes, spread

_WORDS_TO_REPAY_FORKING = 2000
_FORKED_BYTES, _LOADED_BYTES = 600_000_000, 1_500_000_000  # that a worker may need
_PIPELINES = 2  # their work holds the interpreter's lock, so more would only wait
_ONE_AT_A_TIME = Lock()  # as torch's settings belong to the whole process
_SEGMENTED_EACH_SECOND = 700_000  # characters


@contextmanager
def local_workers(pipeline: Pipeline, model: ModelFolder | None = None) -> Iterator[Workers]:
    """Forked processes, which share the weights, or threads for a small run and for a GPU.

    Where forking is unsafe, a large run starts new processes, which each load `model`.
    """
    with _ONE_AT_A_TIME, deterministic(), ExitStack() as stack:
        cores = usable_cores()

        def start(first: list[Chunk]) -> Submit:
            return stack.enter_context(_choose(pipeline, model, first, cores))

        yield Workers(start, cores)


def _choose(
    pipeline: Pipeline, model: ModelFolder | None, chunks: list[Chunk], cores: int
) -> AbstractContextManager[Submit]:
    def worth(words_each: int, bytes_each: int) -> int:
        words = sum(chunk.words for chunk in chunks)
        return min(cores, len(chunks), words // words_each, spare_bytes() // bytes_each)

    prepare: Callable[[], Worker]
    if fork := can_fork():
        count, prepare = worth(_WORDS_TO_REPAY_FORKING, _FORKED_BYTES), partial(Worker, pipeline)
    elif model and can_have_children():
        count = worth(WORDS_TO_REPAY_LOADING, _LOADED_BYTES)
        prepare = partial(load_worker, model, pipeline.hardware)
    else:
        count = 1
    if count < 2 or pipeline.hardware.device.type != "cpu":
        return _threads(pipeline, cores)
    return processes(partial(_on_cores, prepare, cores // count), count, fork=fork)


def _on_cores(prepare: Callable[[], Worker], cores: int) -> Worker:
    """With fewer processes than cores, the other cores help to encode."""
    torch.set_num_threads(1)
    worker = prepare()
    MAP_BATCHES.set(_encoders(cores).map if cores > 1 else map)
    return worker


def _encoders(cores: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(cores, "hgcn-encoder", torch.set_num_threads, (1,))


@contextmanager
def _threads(pipeline: Pipeline, cores: int) -> Iterator[Submit]:
    """Some threads each take a chunk, and share others that run the encoder's batches."""
    before, encoders = torch.get_num_threads(), _encoders(cores)

    def prepare() -> None:
        torch.set_num_threads(1)
        MAP_BATCHES.set(encoders.map)  # even on one core, as Ctrl-C then stops between batches

    pipelines = ThreadPoolExecutor(min(_PIPELINES, cores), "hgcn-pipeline", prepare)
    try:
        yield lambda chunk: pipelines.submit(pipeline, chunk)
    finally:
        for pool in (encoders, pipelines):
            pool.shutdown(cancel_futures=True)
        torch.set_num_threads(before)  # which the caller's later threads start with


def segment_documents(
    documents: Sequence[Document], parser: Language
) -> Iterator[tuple[Segments, str | None]]:
    """A document in another language comes with that language's code, and no sentences."""

    def read(document: Document) -> tuple[Segments, str | None]:
        is_checked = parser.lang == "en" and not document.mentions
        language = other_language(document.text) if is_checked else None
        return segment(Document(text="") if language else document, parser.tokenizer), language

    characters = sum(len(document.text) for document in documents)
    return spread(read, documents, seconds=characters / _SEGMENTED_EACH_SECOND)
