"""Going through more items than memory should hold."""

import pickle
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from tempfile import TemporaryFile
from typing import IO, Any

_HELD = 500  # items


class Spool[Item](Sequence[Item]):
    """Items to be read again. Many go to a temporary file, which has no name to leave behind."""

    def __init__(self, items: Iterable[Item]) -> None:
        self._file: IO[bytes] | None = None
        self._starts: list[int] = []
        self._last: list[Item] = []
        for item in items:
            if len(self._last) == _HELD:
                self._spill()
            self._last.append(item)

    def __len__(self) -> int:
        return _HELD * len(self._starts) + len(self._last)

    def __iter__(self) -> Iterator[Item]:
        for number in range(len(self._starts) + 1):
            yield from self._part(number)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(wanted := range(len(self))[index], range):
            return [self[n] for n in wanted]
        return self._part(wanted // _HELD)[wanted % _HELD]

    def _spill(self) -> None:
        if not self._file:
            self._file = TemporaryFile()  # noqa: SIM115
            weakref.finalize(self, self._file.close)
        self._starts.append(self._file.tell())
        pickle.dump(self._last, self._file)
        self._file.flush()  # or a forked process would write the rest again
        self._last = []

    def _part(self, number: int) -> list[Item]:
        if not self._file or number == len(self._starts):
            return self._last
        self._file.seek(self._starts[number])
        return pickle.load(self._file)


def batches[Item](
    items: Iterable[Item], size: Callable[[Item], int], *, limit: int
) -> Iterator[list[Item]]:
    """Consecutive items. A batch ends with the one that brings it to `limit`."""
    batch, total = [], 0
    for item in items:
        batch.append(item)
        if (total := total + size(item)) >= limit:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
