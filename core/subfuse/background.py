"""Runs work in a thread of its own and hands its events to the caller."""

from collections.abc import Callable, Generator
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any

from subfuse.errors import Cancelled
from subfuse.job import Job


def events_of(work: Callable[[Job, Callable[[Any], None]], None], cancel: Event | None) -> Generator[Any, None, None]:
    """What the work reports through its job and what it emits, in order, then what it raises. Cancelling just ends it.

    Leaving the generator early cancels the work and waits for its thread, so that none outlives its caller.
    """
    stop = cancel or Event()
    queue: SimpleQueue[tuple[Any] | BaseException | None] = SimpleQueue()  # An event comes wrapped, and None ends it.

    def emit(event: Any) -> None:
        if stop.is_set():
            raise Cancelled
        queue.put((event,))

    def run() -> None:
        try:
            work(Job(emit, stop), emit)
            queue.put(None)
        except BaseException as error:
            queue.put(error)

    thread = Thread(target=run, daemon=True)
    thread.start()
    try:
        while isinstance(message := queue.get(), tuple):
            yield message[0]
    except BaseException:
        stop.set()
        raise
    finally:
        thread.join()
    if not isinstance(message, Cancelled | None):
        raise message
