"""Batches of sequences of like length, so that little is spent on padding."""

from collections.abc import Iterable, Iterator, Sized
from typing import TypeVar

Sequence = TypeVar("Sequence", bound=Sized)


def by_length(sequences: Iterable[Sequence], *, budget: int) -> Iterator[list[Sequence]]:
    """Each batch holds at most `budget` positions once padded, or one longer sequence."""
    batch: list[Sequence] = []
    for sequence in sorted(sequences, key=len):
        if batch and (len(batch) + 1) * len(sequence) > budget:
            yield batch
            batch = []
        batch.append(sequence)
    if batch:
        yield batch
