"""The program of a `Child`'s process: it does one job after another until its input ends."""

import gc
import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from subfuse.errors import Cancelled
from subfuse.interpreter import tuned_interpreter
from subfuse.models import kept_loaded
from subfuse_app.work.child import Function, Request, explained, send

# Time to tidy up, such as to delete half a download. Nobody waits for it but the next job.
GRACE_S = 4
NICENESS = 10  # The window and its player come first.


def serve() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    channel = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a library prints must not get among the events.
    requests: SimpleQueue[Request | None] = SimpleQueue()
    cancel = threading.Event()
    threading.Thread(target=_take_requests, args=(requests, cancel)).start()
    with kept_loaded(), tuned_interpreter():
        while request := requests.get():
            for event in _events(*request, cancel):
                send(event, channel)
            gc.collect()
        os._exit(0)  # Unloading torch in good order would only keep the window waiting.


def _take_requests(requests: SimpleQueue[Request | None], cancel: threading.Event) -> None:
    try:
        with suppress(EOFError):
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
    except Exception:  # Reading a request imports its job, which can fail.
        traceback.print_exc()
    cancel.set()
    requests.put(None)
    time.sleep(GRACE_S)
    os._exit(1)


def _events(function: Function, arguments: tuple[Any, ...], cancel: threading.Event) -> Iterator[Any]:
    try:
        with suppress(Cancelled):
            yield from function(*arguments, cancel)
    except Exception as error:
        yield explained(error)
    yield None


if __name__ == "__main__":
    serve()
