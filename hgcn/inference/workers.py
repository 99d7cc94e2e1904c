"""Running several chunks at once, and taking up those that a killed run had finished."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from itertools import chain
from typing import NamedTuple, cast

import torch
from pydantic import BaseModel
from torch import Tensor

from hgcn.annotation.facts import Facts
from hgcn.annotation.names import Profile
from hgcn.inference.chunks import Chunk
from hgcn.inference.model_folder import ModelFolder, load_models
from hgcn.inference.pipeline import Pipeline
from hgcn.inference.predictions import ChunkResult, PredictedMention, Summary
from hgcn.records.document import Kind
from hgcn.runtime.checkpoints import Checkpoints, cache_key
from hgcn.runtime.hardware import Hardware, deterministic
from hgcn.runtime.memory import Releaser

_AHEAD = 8  # chunks for each worker, so that none idles behind a large one
WORDS_TO_REPAY_LOADING = 20_000  # for a worker that imports and loads all for itself
Submit = Callable[[Chunk], Future[ChunkResult]]


class Workers(NamedTuple):
    start: Callable[[list[Chunk]], Submit]  # given the first chunks, to judge how many will pay
    number: int  # at most


class Worker:
    """What a process does with chunks, on this machine or on Ray."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._memory = pipeline, Releaser()

    def __call__(self, chunk: Chunk) -> ChunkResult:
        self._memory.now_and_then()
        with deterministic():
            return self._pipeline(chunk)


def load_worker(model: ModelFolder, hardware: Hardware) -> Worker:
    torch.set_num_threads(1)
    return Worker(load_models(model, "the model", hardware)[0])


class ChunkNotes(BaseModel):
    """All of a result but its tensors."""

    mentions: list[dict[int, list[PredictedMention]]]
    sizes: dict[Kind, list[int]]
    facts: dict[Kind, list[Facts]]
    profiles: dict[int, Profile]


def run_in_order(
    chunks: Iterable[Chunk],
    workers: Workers,
    checkpoints: Checkpoints | None = None,
    run_key: str = "",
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
                checkpoints.save(key, *split_result(result))
        return result

    rest = iter(chunks)
    if not (first := _first(rest, workers.number)):
        return
    submit = workers.start(first)
    for chunk in chain(first, rest):
        key = cache_key(run_key, *chunk.key) if checkpoints else ""
        pending.append((key, (checkpoints and _load(checkpoints, key)) or submit(chunk)))
        if len(pending) >= _AHEAD * workers.number:
            yield finish()
    while pending:
        yield finish()


def _first(chunks: Iterator[Chunk], workers: int) -> list[Chunk]:
    """Enough to repay that many workers, or else all."""
    first, words = [], 0
    for chunk in chunks:
        first.append(chunk)
        words += chunk.words
        if len(first) >= workers and words >= workers * WORDS_TO_REPAY_LOADING:
            break
    return first


def _load(checkpoints: Checkpoints, key: str) -> ChunkResult | None:
    saved = checkpoints.load(key, ChunkNotes)
    return join_result(*saved) if saved else None


def split_result(result: ChunkResult) -> tuple[dict[str, Tensor], ChunkNotes]:
    mentions, summary = result
    notes = ChunkNotes.model_construct(
        mentions=mentions, sizes=summary.sizes, facts=summary.facts, profiles=summary.profiles
    )
    return cast(dict, summary.centres), notes


def join_result(centres: dict[str, Tensor], notes: ChunkNotes) -> ChunkResult:
    summary = Summary(notes.sizes, cast(dict, centres), notes.facts, notes.profiles)
    return ChunkResult(notes.mentions, summary)
