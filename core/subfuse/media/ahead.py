"""Decodes in a thread of its own, so that it goes on while a model looks at a picture."""

from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from subfuse.media.frames import Frame

# Frames change threads this many at a time, since waking one costs about as much as following a small frame does.
FRAMES_AT_ONCE = 4
# Enough to last through a look at the whole picture, but at 4K no more than 8 frames.
MOST_FRAMES = 48
MOST_PIXELS = 70_000_000


def decoded_ahead(frames: Iterator[Frame], pixels: int) -> Generator[Frame, None, None]:
    """The same frames, of `pixels` each. Close this before closing `frames`."""
    groups = max(min(MOST_FRAMES, MOST_PIXELS // pixels) // FRAMES_AT_ONCE, 1)
    pool = ThreadPoolExecutor(1)
    try:
        coming = deque(pool.submit(_next_few, frames) for _ in range(groups))
        while group := coming.popleft().result():
            coming.append(pool.submit(_next_few, frames))
            yield from group
    finally:
        pool.shutdown(cancel_futures=True)


def _next_few(frames: Iterator[Frame]) -> list[Frame]:
    # Their planes are made here, because a stream's frames share one converter, which serves only one thread.
    return [frame for frame in islice(frames, FRAMES_AT_ONCE) if frame.planes]
