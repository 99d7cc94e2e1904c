"""Timing a command as a whole process."""

import os
import subprocess
import sys
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

_BYTES_IN_A_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float
    gigabytes: float  # at the peak


def run_module(*arguments: object, folder: Path | None = None) -> tuple[Cost, str]:
    """`python -m` with these arguments: its cost and its output."""
    line, start = [sys.executable, "-m", *map(str, arguments)], perf_counter()
    with subprocess.Popen(
        line, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(line)} failed:\n{output}")
    return Cost(perf_counter() - start, usage.ru_maxrss * _BYTES_IN_A_UNIT / 1e9), output
