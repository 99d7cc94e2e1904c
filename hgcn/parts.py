"""Dividing what is too large to take at once."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from typing import TypeVar

Item = TypeVar("Item")


def even_parts(items: Sequence[Item], sizes: Sequence[int], *, limit: int) -> list[list[Item]]:
    """Consecutive items, in as few parts of like size as hold about `limit` each."""
    total = sum(sizes) or 1
    parts: list[list[Item]] = [[] for _ in range(ceil(total / limit))]
    for item, size, end in zip(items, sizes, accumulate(sizes), strict=True):
        parts[min(int((end - size / 2) * len(parts) / total), len(parts) - 1)].append(item)
    return [part for part in parts if part]
