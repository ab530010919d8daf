"""Runs the pipeline in a process of its own.

In a thread, loading torch would freeze the window, and running out of memory would take unsaved work with it.
The request goes down the process's standard input, and events come back up its output. The end of the input stops
it, so it does not outlive a window that was killed.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

from subfuse.errors import SubfuseError
from subfuse.events import Event, Finished
from subfuse.options import Options

# -P keeps a user's own .py files in the working folder from being imported.
COMMAND = (sys.executable, "-P", "-m", "subfuse_app.recognizer")
POLL_S = 0.02
# Time to tidy up, such as to delete half a download. A stalled download or a large model's step takes longer.
GRACE_S = 4


def recognize(video: Path, options: Options, cancel: threading.Event) -> Iterator[Event]:
    """The events and errors of `pipeline.recognize`."""
    pipe = subprocess.PIPE
    # In a session of its own, since Ctrl+C in the terminal is for the window, which may be told to stay open.
    with subprocess.Popen(COMMAND, stdin=pipe, stdout=pipe, start_new_session=True) as process:
        assert process.stdin and process.stdout
        ended = threading.Event()
        asking = threading.Thread(target=_ask, args=(process.stdin, (video, options), cancel, ended))
        asking.start()
        try:
            while not isinstance(event := pickle.load(process.stdout), Finished):
                if isinstance(event, SubfuseError):
                    raise event
                yield event
            yield event
        except (EOFError, pickle.UnpicklingError):
            if not cancel.is_set():
                raise SubfuseError(
                    f"Recognition ended abruptly, with status {process.wait()}. The computer may be out of memory."
                ) from None
        finally:
            ended.set()
            asking.join()


def explained(error: Exception) -> SubfuseError:
    """One line for the window. A fault of ours also leaves its traceback in the terminal."""
    if isinstance(error, SubfuseError):
        return error
    traceback.print_exception(error)
    return SubfuseError(f"Recognition stopped on an unexpected error: {error!r}")


def _ask(channel: IO[bytes], request: object, cancel: threading.Event, ended: threading.Event) -> None:
    with suppress(BrokenPipeError), channel:
        _send(request, channel)
        while not (ended.wait(POLL_S) or cancel.is_set()):
            pass


def _send(message: object, channel: IO[bytes]) -> None:
    pickle.dump(message, channel)
    channel.flush()


def _serve() -> None:
    video, options = pickle.load(sys.stdin.buffer)
    cancel = threading.Event()
    threading.Thread(target=_stop_at_end_of_input, args=(cancel,)).start()
    channel = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a library prints must not get among the events.
    for event in _events(video, options, cancel):
        with suppress(BrokenPipeError):
            _send(event, channel)
    os._exit(0)  # Unloading torch in good order would only keep the window waiting.


def _stop_at_end_of_input(cancel: threading.Event) -> None:
    sys.stdin.buffer.read()
    cancel.set()
    time.sleep(GRACE_S)
    os._exit(1)


def _events(video: Path, options: Options, cancel: threading.Event) -> Iterator[Event | SubfuseError]:
    try:
        from subfuse import pipeline

        yield from pipeline.recognize(video, options, cancel)
    except Exception as error:
        yield explained(error)


if __name__ == "__main__":
    _serve()
