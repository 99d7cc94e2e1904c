"""Sorting more rows than memory should hold."""

import pickle
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from heapq import merge
from itertools import islice
from tempfile import TemporaryFile
from typing import IO, Any, TypeVar

Row = TypeVar("Row")
_RUN = 50_000  # rows in memory
_BLOCK = 200  # rows that are read back at once


def batches(rows: Iterable[Row], size: int) -> Iterator[list[Row]]:
    rest = iter(rows)
    return iter(lambda: list(islice(rest, size)), [])


def external_sort(rows: Iterable[Row], key: Callable[[Row], Any]) -> Iterator[Row]:
    """As `sorted`. Full runs wait in temporary files that have no name."""
    with ExitStack() as files:
        runs: list[Iterable[Row]] = []
        for run in batches(rows, _RUN):
            run.sort(key=key)
            is_full = len(run) == _RUN
            runs.append(_spilled(run, files.enter_context(TemporaryFile())) if is_full else run)
        yield from merge(*runs, key=key)


def _spilled(run: list[Row], file: IO[bytes]) -> Iterator[Row]:
    blocks = range(0, len(run), _BLOCK)
    for start in blocks:
        pickle.dump(run[start : start + _BLOCK], file)
    file.seek(0)
    return (row for _ in blocks for row in pickle.load(file))
