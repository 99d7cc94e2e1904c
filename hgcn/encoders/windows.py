"""Dividing a document of any length into stretches that an encoder can take."""

from collections.abc import Iterator
from typing import NamedTuple


class Window(NamedTuple):
    """The encoder reads the pieces in `read`, and its output is used for those in `keep`."""

    read: range
    keep: range


def plan_windows(sentence_lengths: list[int], *, size: int, limit: int) -> Iterator[Window]:
    """Pack whole sentences into windows of up to `size` pieces; every piece is kept once.

    A longer sentence has a window to itself, or several that overlap if it passes `limit`.
    """
    start = end = 0
    for length in sentence_lengths:
        if end - start + length > min(size, limit):
            yield from _cover(range(start, end), limit)
            start = end
        end += length
    yield from _cover(range(start, end), limit)


def _cover(pieces: range, limit: int) -> Iterator[Window]:
    margin = limit // 4 if len(pieces) > limit else 0
    step = limit - 2 * margin
    for offset in range(0, len(pieces), step):
        read = pieces[max(0, offset - margin) : offset + step + margin]
        yield Window(read, pieces[offset : offset + step])
