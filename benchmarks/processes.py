"""Timing a command as a whole process, with its workers. It needs Linux."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from subprocess import STDOUT
from tempfile import TemporaryFile
from time import perf_counter
from typing import NamedTuple

import psutil

_LEAST_PAUSE, _MOST_PAUSE = 0.25, 2  # seconds between looks at memory, which are not free


class Cost(NamedTuple):
    seconds: float
    gigabytes: float  # the largest PSS seen of all its processes, so shared pages count once
    serial: float  # the share of its CPU time that was spent outside any worker


def run_module(*arguments: object, folder: Path | None = None, cores: int = 0) -> tuple[Cost, str]:
    """`python -m` with these arguments: its cost and its output. By default it has all cores."""
    return run_python("-m", *arguments, folder=folder, cores=cores)


def run_python(*arguments: object, folder: Path | None = None, cores: int = 0) -> tuple[Cost, str]:
    line, peak = [sys.executable, *map(str, arguments)], 0
    pin = partial(os.sched_setaffinity, 0, sorted(os.sched_getaffinity(0))[: cores or None])
    # An installed package has its bytecode.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    start = perf_counter()
    with (
        TemporaryFile("w+") as log,
        psutil.Popen(line, cwd=folder, env=env, stdout=log, stderr=STDOUT, preexec_fn=pin) as run,
        ThreadPoolExecutor(1) as watcher,
    ):
        # It is left unreaped, so that its CPU times can be read.
        ended = watcher.submit(os.waitid, os.P_PID, run.pid, os.WEXITED | os.WNOWAIT)
        pause = _LEAST_PAUSE
        while not wait([ended], pause).done:
            peak = max(peak, _memory(run))
            pause = min(pause * 1.1, _MOST_PAUSE)
        seconds, times = perf_counter() - start, run.cpu_times()
        log.seek(0)
        output = log.read()
        if run.wait():
            raise SystemExit(f"{' '.join(line)} failed:\n{output}")
    own, workers = times.user + times.system, times.children_user + times.children_system
    return Cost(seconds, peak / 1e9, own / (own + workers or 1)), output


def _memory(parent: psutil.Process) -> int:
    total = 0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total
