"""Python's own settings, for a process that is ours: a command, or the editor's worker. The library changes none."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# At Python's 700, the search for cycles takes up to a seventh of a command's time. A job leaves only a few, and
# a batch and the editor's worker collect between jobs.
OBJECTS_BETWEEN_COLLECTIONS = 100_000
# The eye gives up Python's lock hundreds of times a second, and at Python's 5 ms stands still while torch is imported.
SWITCH_INTERVAL_S = 0.0002


@contextmanager
def tuned_interpreter() -> Iterator[None]:
    thresholds, interval_s = gc.get_threshold(), sys.getswitchinterval()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    try:
        yield
    finally:
        gc.freeze()  # Or the exit would search all that is left once more.
        gc.set_threshold(*thresholds)
        sys.setswitchinterval(interval_s)
