"""Typed values as compressed JSON. Nothing in a store is ever run as code."""

import zlib
from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import TypeAdapter

_adapter: Callable[[Any], TypeAdapter] = cache(TypeAdapter)


def as_json(value: Any) -> str:
    return _adapter(type(value)).dump_json(value).decode()


def from_json[Value](schema: type[Value], text: str | bytes) -> Value:
    return _adapter(schema).validate_json(text)


def pack(value: Any) -> bytes:
    return zlib.compress(as_json(value).encode(), 1)


def unpack[Value](schema: type[Value], packed: bytes) -> Value:
    return from_json(schema, zlib.decompress(packed))
