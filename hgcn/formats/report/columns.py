"""Packs a table as compressed columns, which script/columns.js unpacks."""

import base64
import zlib
from collections import defaultdict
from typing import Any

import numpy as np

_COMPRESSION = 6


class Table:
    """Rows of strings and whole numbers from 0, held a column at a time."""

    def __init__(self, **types: type) -> None:
        self._types = types
        self._columns: dict[str, list[Any]] = defaultdict(list)

    def __len__(self) -> int:
        return len(self._columns[next(iter(self._types))])

    def add(self, **row: str | int) -> None:
        """A column that is not given gets its type's empty value."""
        for name, type in self._types.items():
            self._columns[name].append(row[name] if name in row else type())

    def packed(self) -> dict[str, dict[str, str]]:
        return {
            name: (_strings if type is str else pack_numbers)(self._columns[name])
            for name, type in self._types.items()
        }


def utf16_length(text: str) -> int:
    """The length that JavaScript sees."""
    return len(text.encode("utf-16-le", "replace")) // 2


def pack_numbers(values: list[int]) -> dict[str, str]:
    type = np.min_scalar_type(int(max(values, default=0)))
    return {
        "type": type.name,
        "numbers": _deflated(np.array(values, type.newbyteorder("<")).tobytes()),
    }


def _strings(values: list[str]) -> dict[str, str]:
    joined = "\0".join(["", *values, ""]).encode(errors="replace")
    return pack_numbers(list(map(utf16_length, values))) | {"strings": _deflated(joined)}


def _deflated(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data, _COMPRESSION)).decode()
