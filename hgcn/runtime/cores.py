"""How much of the machine a run may use."""

from contextlib import suppress
from pathlib import Path

import psutil
import torch
from joblib import cpu_count

# A container's limit, under each version of Linux's control groups.
_MEMORY_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def usable_cores() -> int:
    """torch heeds OMP_NUM_THREADS and the caller's choice; joblib, affinity and CPU quotas."""
    return min(torch.get_num_threads(), cpu_count())


def spare_bytes() -> int:
    spare = [psutil.virtual_memory().available]
    for limit in _MEMORY_LIMITS:
        with suppress(OSError, ValueError):  # no such file, or it says "max"
            spare.append(int(Path(limit).read_text("ascii")) - psutil.Process().memory_info().rss)
    return max(min(spare), 0)
