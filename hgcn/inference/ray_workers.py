"""Running chunks on a Ray cluster. Ray runs a lost worker's chunks again."""

import logging
import os
import socket
import sys
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, redirect_stdout
from typing import Any
from urllib.parse import urlsplit

import torch

from hgcn.inference.chunks import Chunk
from hgcn.inference.model_folder import ModelFolder, load_models
from hgcn.inference.pipeline import Pipeline
from hgcn.inference.predictions import ChunkResult
from hgcn.inference.workers import Workers
from hgcn.runtime.checkpoints import code_digest
from hgcn.runtime.errors import InputError
from hgcn.runtime.hardware import Hardware, deterministic
from hgcn.runtime.memory import Releaser
from hgcn.runtime.params import Precision

_RETRIES = 5
_CONNECT_SECONDS = 10
_WORKER_BYTES = 1_500_000_000  # so that a node with many cores starts no more than it can hold
_loaded: dict[str, Pipeline] = {}  # a worker's one model, which outlives each task
_memory = Releaser()


@contextmanager
def ray_workers(address: str, model: ModelFolder, precision: Precision) -> Iterator[Workers]:
    try:
        import ray
    except ImportError as error:
        raise InputError(address, "Ray is not installed; install hgcn[ray]") from error
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    # Ray reports a lost node on standard output, where the results may go.
    with redirect_stdout(sys.stderr), ExitStack() as stack:
        try:
            if not ray.is_initialized():
                _knock(address)
                stack.enter_context(
                    ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
                )
        except (OSError, ValueError) as error:
            raise InputError(address, f"no Ray cluster answers there: {error}") from error
        task = ray.remote(num_cpus=1, memory=_WORKER_BYTES, max_retries=_RETRIES)(_run)
        # In a list, the model is fetched only by a worker that lacks it.
        setup = [ray.put(model)], precision, code_digest()

        def start(chunk: Chunk) -> Future[ChunkResult]:
            return task.remote(chunk, *setup).future()

        try:
            yield Workers(start, max(int(ray.cluster_resources().get("CPU", 0)), 1))
        except ray.exceptions.RayError as error:
            raise InputError(address, getattr(error, "cause", error)) from error


def _knock(address: str) -> None:
    """Ray would try a wrong address for minutes."""
    place = urlsplit(address if "//" in address else f"//{address}")
    if place.port:
        socket.create_connection((place.hostname, place.port), _CONNECT_SECONDS).close()


def _run(chunk: Chunk, model: list[Any], precision: Precision, code: str) -> ChunkResult:
    import ray

    if code != code_digest():
        raise InputError("a worker", "it has another version of hgcn than this machine")
    if (name := model[0].hex()) not in _loaded:
        _loaded.clear()
        torch.set_num_threads(1)
        _loaded[name] = load_models(ray.get(model[0]), "the model", Hardware.choose(precision))[0]
    _memory.now_and_then()
    with deterministic():
        return _loaded[name](chunk)
