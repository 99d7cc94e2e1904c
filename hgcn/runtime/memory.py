"""Keeping a long run's memory near what it uses."""

import ctypes
import platform
from time import monotonic

_SECONDS = 5  # between releases, as pages that are needed again are slow to get back


class Releaser:
    """Tensors of ever new sizes leave gigabytes of gaps in glibc's heaps, which it would keep."""

    def __init__(self) -> None:
        self._is_glibc, self._last = platform.libc_ver()[0] == "glibc", monotonic()

    def now_and_then(self) -> None:
        if self._is_glibc and monotonic() - self._last > _SECONDS:
            ctypes.CDLL(None).malloc_trim(0)
            self._last = monotonic()
