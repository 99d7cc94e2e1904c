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

from hgcn.inference.chunks import Chunk
from hgcn.inference.model_folder import ModelFolder
from hgcn.inference.predictions import ChunkResult
from hgcn.inference.workers import Worker, Workers, load_worker
from hgcn.runtime.checkpoints import code_digest
from hgcn.runtime.errors import InputError
from hgcn.runtime.hardware import Device, Hardware
from hgcn.runtime.params import Precision

_RETRIES = 5
_CONNECT_SECONDS = 10
_WORKER_BYTES = 1_500_000_000  # so that a node with many cores starts no more than it can hold
_loaded: dict[str, Worker] = {}  # a worker's one model, which outlives each task


@contextmanager
def ray_workers(
    address: str, model: ModelFolder, precision: Precision, device: Device
) -> Iterator[Workers]:
    """A worker takes one core, and for `cuda` a GPU of its own. Ray hides no GPU from the rest."""
    try:
        import ray
    except ImportError as error:
        raise InputError(address, "Ray is not installed; install hgcn[ray]") from error
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    # Ray reports a lost node on standard output, where the results may go.
    with redirect_stdout(sys.stderr), ExitStack() as stack:
        if not ray.is_initialized():
            _knock(address)
            try:
                stack.enter_context(
                    ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
                )
            except (OSError, ValueError, RuntimeError) as error:  # such as its token or version
                raise InputError(address, f"cannot join the Ray cluster: {error}") from error
        gpus = int(device == "cuda")
        workers = int(ray.cluster_resources().get("GPU" if gpus else "CPU", 0))
        if gpus and not workers:
            raise InputError(address, "the cluster has no GPU")
        # By default Ray ends a GPU's worker after each task, and the model would load again.
        task = ray.remote(
            num_cpus=1, num_gpus=gpus, memory=_WORKER_BYTES, max_retries=_RETRIES, max_calls=0
        )(_run)
        # In a list, the model is fetched only by a worker that lacks it.
        setup = [ray.put(model)], precision, "cuda" if gpus else "cpu", code_digest()

        def submit(chunk: Chunk) -> Future[ChunkResult]:
            return task.remote(chunk, *setup).future()

        try:
            yield Workers(lambda _: submit, max(workers, 1))
        except ray.exceptions.RayError as error:
            raise InputError(address, getattr(error, "cause", error)) from error


def _knock(address: str) -> None:
    """Ray would try a wrong address for minutes."""
    try:
        place = urlsplit(address if "//" in address else f"//{address}")
        if place.port:
            socket.create_connection((place.hostname, place.port), _CONNECT_SECONDS).close()
    except (OSError, ValueError) as error:
        raise InputError(address, f"no Ray cluster answers there: {error}") from error


def _run(
    chunk: Chunk, model: list[Any], precision: Precision, device: Device, code: str
) -> ChunkResult:
    import ray

    if code != code_digest():
        raise InputError("a worker", "it has another version of hgcn than this machine")
    if (name := model[0].hex()) not in _loaded:
        _loaded.clear()
        _loaded[name] = load_worker(ray.get(model[0]), Hardware.choose(precision, device))
    return _loaded[name](chunk)
