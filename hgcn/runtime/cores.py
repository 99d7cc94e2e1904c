"""How much of the machine a run may use."""

import os
from contextlib import suppress
from pathlib import Path

import psutil
import torch

# A container's limit, under each version of Linux's control groups.
_MEMORY_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def usable_cores() -> int:
    """torch heeds OMP_NUM_THREADS and the caller's choice; joblib, affinity and CPU quotas."""
    known = set(os.environ)
    from joblib import cpu_count

    if "KMP_INIT_AT_FORK" not in known:  # importing joblib sets it
        os.environ.pop("KMP_INIT_AT_FORK", None)
    return min(torch.get_num_threads(), cpu_count())


def spare_bytes() -> int:
    spare = [psutil.virtual_memory().available]
    for limit in _MEMORY_LIMITS:
        with suppress(OSError, ValueError):  # no such file, or it says "max"
            spare.append(int(Path(limit).read_text("ascii")) - psutil.Process().memory_info().rss)
    return max(min(spare), 0)
