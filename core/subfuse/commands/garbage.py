"""Keeps Python's garbage collector out of the commands that only read files and end."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    """Cues form no cycles, and searching them for some takes a seventh of such a command's time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # Or the exit would search them all once more.
        gc.enable()
