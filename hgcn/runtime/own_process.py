"""Settings for a process that runs only our code. The library never applies them."""

import os
import sys

_SWITCH_SECONDS = 5e-5


def set_up_process() -> None:
    """Call it before torch is imported, which is when OpenMP reads its settings."""
    if "OMP_WAIT_POLICY" not in os.environ:
        # A thread that spins while it waits takes the core from the one that it waits for.
        os.environ["OMP_WAIT_POLICY"] = "passive"
        os.environ.setdefault("GOMP_SPINCOUNT", "3000")  # GNU's may still bridge two products
    # A thread takes the interpreter's lock after each product, and by default waits 5 ms for it.
    sys.setswitchinterval(_SWITCH_SECONDS)
