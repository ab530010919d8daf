"""Runs jobs in a process of their own.

In a thread, loading torch would freeze the window, and running out of memory would take unsaved work with it.
Requests go down the process's standard input, and events come back up its output. The end of the input stops it, so
it does not outlive a window that was killed.
"""

import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO, Any

from subfuse.errors import SubfuseError

# A generator function that takes its arguments and then the event that cancels it.
Function = Callable[..., Iterator[Any]]
Request = tuple[Function, tuple[Any, ...]]

# -P keeps a user's own .py files in the working folder from being imported.
COMMAND = (sys.executable, "-P", "-m", "subfuse_app.work.serving")
POLL_S = 0.02


class Child:
    """Its process stays for the next job, with the models that it has loaded, but only after a job that went well."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, function: Function, arguments: tuple[Any, ...], cancel: threading.Event) -> Iterator[Any]:
        """What the function yields and raises."""
        process, ended, went_well = self._living_process(), threading.Event(), False
        assert process.stdin and process.stdout
        asking = threading.Thread(target=_ask, args=(process.stdin, (function, arguments), cancel, ended))
        asking.start()
        try:
            while (event := pickle.load(process.stdout)) is not None:
                if isinstance(event, SubfuseError):
                    raise event
                yield event
            went_well = True
        except (EOFError, pickle.UnpicklingError):
            if not cancel.is_set():
                raise SubfuseError(
                    f"The work ended abruptly, with status {process.wait()}. The computer may be out of memory."
                ) from None
        finally:
            ended.set()
            asking.join()
            if not went_well or process.stdin.closed:
                self.dismiss()

    def dismiss(self) -> None:
        """Waits until the process has given back its memory."""
        process, self._process = self._process, None
        if process:
            for channel in filter(None, (process.stdin, process.stdout)):
                _close(channel)
            process.wait()

    def _living_process(self) -> subprocess.Popen[bytes]:
        if self._process and self._process.poll() is not None:  # While idle, it is the first to be killed for memory.
            self.dismiss()
        if self._process is None:
            # In a group of its own, since Ctrl+C in the terminal is for the window, which may be told to stay open.
            group = 0 if os.name == "posix" else None
            self._process = subprocess.Popen(
                COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=group
            )
        return self._process


def explained(error: Exception) -> SubfuseError:
    """One line for the window. A fault of ours also leaves its traceback in the terminal."""
    if isinstance(error, SubfuseError):
        return SubfuseError(str(error))
    traceback.print_exception(error)
    return SubfuseError(f"The work stopped on an unexpected error: {error!r}")


def send(message: object, channel: IO[bytes]) -> None:
    """To a reader that may be gone."""
    with suppress(BrokenPipeError):
        pickle.dump(message, channel)
        channel.flush()


def _ask(channel: IO[bytes], request: Request, cancel: threading.Event, ended: threading.Event) -> None:
    send(request, channel)
    while not ended.wait(POLL_S):
        if cancel.is_set():
            _close(channel)


def _close(channel: IO[bytes]) -> None:
    with suppress(BrokenPipeError):
        channel.close()
