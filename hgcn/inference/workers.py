"""Running several chunks at once, and taking up those that a killed run had finished."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from threading import Lock
from typing import NamedTuple, cast

import torch
from pydantic import BaseModel

from hgcn.annotation.facts import Facts
from hgcn.annotation.names import Profile
from hgcn.encoders.transformer import MAP_BATCHES
from hgcn.inference.chunks import Chunk
from hgcn.inference.pipeline import Pipeline
from hgcn.inference.predictions import ChunkResult, PredictedMention, Summary
from hgcn.records.document import Kind
from hgcn.runtime.checkpoints import Checkpoints, cache_key
from hgcn.runtime.hardware import deterministic
from hgcn.runtime.memory import Releaser

_PIPELINES = 2  # their work holds the interpreter's lock, so more would only wait
_SWITCH_SECONDS = 5e-5
_ONE_AT_A_TIME = Lock()  # as both settings belong to the whole process
_AHEAD = 8  # chunks for each worker, so that none idles behind a large one


class Workers(NamedTuple):
    start: Callable[[Chunk], Future[ChunkResult]]
    number: int


class _Notes(BaseModel):
    mentions: list[dict[int, list[PredictedMention]]]
    sizes: dict[Kind, list[int]]
    facts: dict[Kind, list[Facts]]
    profiles: dict[int, Profile]


@contextmanager
def threads(pipeline: Pipeline) -> Iterator[Workers]:
    """Some threads each take a chunk, and share others that run the encoder's batches.

    Each computes on one core, which wastes less than dividing every product between cores.
    """
    with _ONE_AT_A_TIME, deterministic():
        cores, interval = torch.get_num_threads(), sys.getswitchinterval()
        encoders = ThreadPoolExecutor(cores, "hgcn-encoder", torch.set_num_threads, (1,))

        def prepare() -> None:
            torch.set_num_threads(1)
            MAP_BATCHES.set(encoders.map)

        pipelines = ThreadPoolExecutor(_PIPELINES, "hgcn-pipeline", prepare)
        # The encoder takes the interpreter's lock after each product, and by default waits 5 ms.
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            yield Workers(lambda chunk: pipelines.submit(pipeline, chunk), _PIPELINES)
        finally:
            for pool in (encoders, pipelines):
                pool.shutdown(cancel_futures=True)
            sys.setswitchinterval(interval)
            torch.set_num_threads(cores)


def run_in_order(
    chunks: list[Chunk], workers: Workers, checkpoints: Checkpoints | None = None, run_key: str = ""
) -> Iterator[ChunkResult]:
    """`run_key` is a digest of all that decides a result, but for the chunk itself."""
    pending: deque[tuple[str, ChunkResult | Future[ChunkResult]]] = deque()

    memory = Releaser()

    def finish() -> ChunkResult:
        memory.now_and_then()
        key, result = pending.popleft()
        if isinstance(result, Future):
            result = result.result()
            if checkpoints:
                _save(checkpoints, key, result)
        return result

    for chunk in chunks:
        key = cache_key(run_key, *chunk.key) if checkpoints else ""
        pending.append((key, (checkpoints and _load(checkpoints, key)) or workers.start(chunk)))
        if len(pending) >= _AHEAD * workers.number:
            yield finish()
    while pending:
        yield finish()


def _save(checkpoints: Checkpoints, key: str, result: ChunkResult) -> None:
    mentions, summary = result
    notes = _Notes.model_construct(
        mentions=mentions, sizes=summary.sizes, facts=summary.facts, profiles=summary.profiles
    )
    checkpoints.save(key, cast(dict, summary.centres), notes)


def _load(checkpoints: Checkpoints, key: str) -> ChunkResult | None:
    if not (saved := checkpoints.load(key, _Notes)):
        return None
    centres, notes = saved
    return ChunkResult(
        notes.mentions, Summary(notes.sizes, cast(dict, centres), notes.facts, notes.profiles)
    )
