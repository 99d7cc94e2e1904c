"""Keeping a long run's memory near what it uses."""

import ctypes
import platform
from time import monotonic

_SECONDS = 5  # between releases, as pages that are needed again are slow to get back
_IS_GLIBC = platform.libc_ver()[0] == "glibc"
# For `mallopt`: M_TRIM_THRESHOLD, M_TOP_PAD and M_MMAP_THRESHOLD.
_REUSE = {-1: 64 << 20, -2: 16 << 20, -3: 16 << 20}


def reuse_freed_memory() -> None:
    """Only for a process of our own. glibc would map each large tensor's pages anew."""
    if _IS_GLIBC:
        for option, size in _REUSE.items():
            ctypes.CDLL(None).mallopt(option, size)


class Releaser:
    """Tensors of ever new sizes leave gigabytes of gaps in glibc's heaps, which it would keep."""

    def __init__(self) -> None:
        self._last = monotonic()

    def now_and_then(self) -> None:
        if _IS_GLIBC and monotonic() - self._last > _SECONDS:
            ctypes.CDLL(None).malloc_trim(0)
            self._last = monotonic()
