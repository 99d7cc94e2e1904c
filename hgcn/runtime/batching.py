"""Dividing what is too large to take at once."""

from collections.abc import Iterable, Iterator, Sequence, Sized
from itertools import accumulate
from math import ceil

CHUNK_WORDS = 8000  # clustered at once, at a cost that grows with the square of their mentions


def even_parts[Item](
    items: Sequence[Item], sizes: Sequence[int], *, limit: int
) -> list[list[Item]]:
    """Consecutive items, in as few parts of like size as hold about `limit` each."""
    total = sum(sizes) or 1
    parts: list[list[Item]] = [[] for _ in range(ceil(total / limit))]
    for item, size, end in zip(items, sizes, accumulate(sizes), strict=True):
        parts[min(int((end - size / 2) * len(parts) / total), len(parts) - 1)].append(item)
    return [part for part in parts if part]


def by_length[Row: Sized](sequences: Iterable[Row], *, budget: int) -> Iterator[list[Row]]:
    """Each batch holds at most `budget` positions once padded, or one longer sequence."""
    batch: list[Row] = []
    for sequence in sorted(sequences, key=len):
        if batch and (len(batch) + 1) * len(sequence) > budget:
            yield batch
            batch = []
        batch.append(sequence)
    if batch:
        yield batch
