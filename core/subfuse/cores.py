"""How many processor cores there are to work with."""

import os


def cores() -> int:
    """Those that this process may run on, which in a container or under `taskset` are fewer than the machine has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1  # macOS and Windows have no such call.
