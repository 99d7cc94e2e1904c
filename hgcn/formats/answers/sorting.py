"""Sorting more rows than memory should hold."""

from collections.abc import Callable, Iterable, Iterator
from heapq import merge
from typing import Any

from hgcn.runtime.streams import Spool, batches

_RUN = 50_000  # rows in memory


def external_sort[Row](rows: Iterable[Row], key: Callable[[Row], Any]) -> Iterator[Row]:
    """As `sorted`. Full runs wait on disk."""
    runs = (sorted(run, key=key) for run in batches(rows, lambda _: 1, limit=_RUN))
    return merge(*[Spool(run) if len(run) == _RUN else run for run in runs], key=key)
