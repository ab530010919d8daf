"""Runs one piece of work beside the caller's."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event

from subfuse.job import Job, Notice, Progress

POLL_S = 0.05


class SideTask:
    """A context that the work does not outlive. Its progress is shown only once the caller waits for it."""

    def __init__(self, work: Callable[[Job], None], job: Job) -> None:
        self._job, self._stop = job, Event()
        self._progress: Progress | None = None
        self._thread = ThreadPoolExecutor(1)
        self._result = self._thread.submit(work, Job(self._report, self._stop))

    def __enter__(self) -> "SideTask":
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.shutdown()

    def check(self) -> None:
        """Raises what the work has raised."""
        if self._result.done():
            self._result.result()

    def finish(self) -> None:
        shown = None
        while wait([self._result], POLL_S).not_done:
            self._job.check()
            if (latest := self._progress) and latest != shown:
                self._job.report(shown := latest)
        self.check()

    def _report(self, event: Progress | Notice) -> None:
        if isinstance(event, Progress):
            self._progress = event
        else:
            self._job.report(event)
