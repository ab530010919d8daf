"""Keeps arrays in a temporary file, so that memory does not grow with a video's length."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import numpy as np

from subfuse.errors import SubfuseError


class Spool:
    """Offsets are in bytes. What was never written reads as zeros."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.size = 0

    def write(self, offset: int, values: np.ndarray) -> None:
        self._file.seek(offset)
        rest = memoryview(values.tobytes())
        try:
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError as error:
            raise SubfuseError(f"Could not write to {tempfile.gettempdir()}: {error.strerror}.") from None
        self.size = max(self.size, offset + values.nbytes)

    def read(self, offset: int, count: int, kind: type[np.generic]) -> np.ndarray:
        self._file.seek(offset)
        size = count * np.dtype(kind).itemsize
        return np.frombuffer(bytearray(self._file.read(size).ljust(size, b"\0")), kind)


@contextmanager
def open_spool() -> Iterator[Spool]:
    with tempfile.TemporaryFile(buffering=0) as file:
        yield Spool(file)
