"""Reading several parts at once, and taking up those that a killed run had finished."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from threading import Lock
from typing import NamedTuple, cast

import torch
from pydantic import BaseModel

from hgcn.checkpoints import Checkpoints, key_of
from hgcn.clustering.collection import Summary
from hgcn.corpus.document import Kind
from hgcn.encoders.transformer import MAP_BATCHES
from hgcn.naming.profiles import Profile
from hgcn.resolving.findings import Finding
from hgcn.resolving.passages import Part
from hgcn.resolving.reading import Reader, Reading

_READERS = 2  # their work holds the interpreter's lock, so more would only wait
_SWITCH_SECONDS = 5e-5
_ONE_AT_A_TIME = Lock()  # as both settings belong to the whole process
_AHEAD = 8  # parts for each worker, so that none idles behind a large one


class Workers(NamedTuple):
    start: Callable[[Part], Future[Reading]]
    number: int


class _Notes(BaseModel):
    findings: list[dict[int, list[Finding]]]
    sizes: dict[Kind, list[int]]
    profiles: dict[int, Profile]


@contextmanager
def threads(reader: Reader, *, fast: bool) -> Iterator[Workers]:
    """Some threads each take a part, and share others that run the encoder's batches.

    Each computes on one core, which wastes less than dividing every product between cores.
    """
    with _ONE_AT_A_TIME:
        cores, interval = torch.get_num_threads(), sys.getswitchinterval()
        encoders = ThreadPoolExecutor(cores, "hgcn-encoder", torch.set_num_threads, (1,))

        def prepare() -> None:
            torch.set_num_threads(1)
            MAP_BATCHES.set(encoders.map)

        readers = ThreadPoolExecutor(_READERS, "hgcn-reader", prepare)
        # The encoder takes the interpreter's lock after each product, and by default waits 5 ms.
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            yield Workers(lambda part: readers.submit(reader.read, part, fast), _READERS)
        finally:
            for pool in (encoders, readers):
                pool.shutdown(cancel_futures=True)
            sys.setswitchinterval(interval)
            torch.set_num_threads(cores)


def read_in_order(
    parts: list[Part], workers: Workers, checkpoints: Checkpoints | None, causes: str
) -> Iterator[Reading]:
    """`causes` is a digest of all that decides a reading, but for the part itself."""
    pending: deque[tuple[str, Reading | Future[Reading]]] = deque()

    def finish() -> Reading:
        key, reading = pending.popleft()
        if isinstance(reading, Future):
            reading = reading.result()
            if checkpoints:
                _save(checkpoints, key, reading)
        return reading

    for part in parts:
        key = key_of(causes, part.is_whole, [passage.name for passage in part.passages])
        pending.append((key, (checkpoints and _load(checkpoints, key)) or workers.start(part)))
        if len(pending) >= _AHEAD * workers.number:
            yield finish()
    while pending:
        yield finish()


def _save(checkpoints: Checkpoints, key: str, reading: Reading) -> None:
    findings, summary = reading
    notes = _Notes.model_construct(
        findings=findings, sizes=summary.sizes, profiles=summary.profiles
    )
    checkpoints.save(key, cast(dict, summary.centres), notes)


def _load(checkpoints: Checkpoints, key: str) -> Reading | None:
    if not (saved := checkpoints.load(key, _Notes)):
        return None
    centres, notes = saved
    return Reading(notes.findings, Summary(notes.sizes, cast(dict, centres), notes.profiles))
