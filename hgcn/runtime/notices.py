"""Telling the user of something that stops nothing. Notices are warnings of the `hgcn` logger."""

import logging
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

_LOGGER = logging.getLogger("hgcn")
_NAMED = 5


def notify(message: str) -> None:
    _LOGGER.warning(printable(message))


@contextmanager
def notices_on_stderr() -> Iterator[None]:
    """For a command, whatever other libraries have done to logging."""
    handler, propagate = logging.StreamHandler(sys.stderr), _LOGGER.propagate
    _LOGGER.addHandler(handler)
    _LOGGER.propagate = False
    try:
        yield
    finally:
        _LOGGER.removeHandler(handler)
        _LOGGER.propagate = propagate


def printable(line: str) -> str:
    """With nothing of the user's text that a terminal would obey."""
    return "".join(c if c.isprintable() else " " for c in line)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(names: Sequence[object]) -> str:
    rest = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
    return ", ".join(map(str, names[:_NAMED])) + rest
