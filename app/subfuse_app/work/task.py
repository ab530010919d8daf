"""Starts and stops a job, and hands its events to the window in portions that it can digest."""

import threading
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from subfuse.errors import SubfuseError
from subfuse.job import Notice, Progress
from subfuse_app.work.child import Child, Function, explained

TICK_MS = 15
# Thousands of cues can come at once. This many take a few milliseconds, so keys and repaints get their turn.
EVENTS_PER_TICK = 30


@dataclass
class _Run:
    cancel: threading.Event = field(default_factory=threading.Event)
    events: deque[Any] = field(default_factory=deque)  # Ends with None. The thread touches no Qt object, only this.


class Task(QObject):
    progressed = Signal(Progress)
    noticed = Signal(str)
    produced = Signal(object)  # A list of the job's other events.
    failed = Signal(str)
    ended = Signal()  # Whether it finished, failed or was stopped.

    def __init__(self, parent: QObject, linger_ms: int = 0) -> None:
        """A job that is started on `ended`, or within `linger_ms` of it, finds the last one's models still loaded."""
        super().__init__(parent)
        self._run: _Run | None = None
        # One worker, so that a new run waits for an abandoned one to give back its memory.
        self._worker = ThreadPoolExecutor(1, "task")
        self._child = Child()  # Only the worker uses it.
        self._timer = QTimer(self, interval=TICK_MS)
        self._timer.timeout.connect(self._tick)
        self._lingering = QTimer(self, interval=linger_ms, singleShot=True)
        self._lingering.timeout.connect(self._dismiss)

    @property
    def running(self) -> bool:
        return self._run is not None

    def start(self, function: Function, *arguments: Any) -> None:
        self.abandon()
        self._lingering.stop()
        self._run = _Run()
        self._worker.submit(_collect, self._child, function, arguments, self._run)
        self._timer.start()

    def stop(self) -> None:
        """Takes in what has arrived, and ends at once. The process winds down by itself."""
        if self._run:
            self._deliver(self._run, len(self._run.events))
        self.abandon()

    def abandon(self) -> None:
        """Ends at once, and drops what has arrived."""
        run, self._run = self._run, None
        if run:
            run.cancel.set()
            self._timer.stop()
            self._lingering.start()
            self.ended.emit()

    def free_memory(self) -> None:
        """Ends a process that only waits for another job."""
        if self._lingering.isActive():
            self._lingering.stop()
            self._dismiss()

    def close(self) -> None:
        self.abandon()
        self._lingering.stop()
        self._worker.shutdown(cancel_futures=True)
        self._child.dismiss()

    def _dismiss(self) -> None:
        self._worker.submit(self._child.dismiss)

    def _tick(self) -> None:
        if self._run:
            self._deliver(self._run, min(len(self._run.events), EVENTS_PER_TICK))

    def _deliver(self, run: _Run, count: int) -> None:
        events = [run.events.popleft() for _ in range(count)]
        if products := [event for event in events if not isinstance(event, Progress | Notice | SubfuseError | None)]:
            self.produced.emit(products)
        for event in events:
            match event:
                case _ if self._run is not run:
                    return
                case Progress():
                    self.progressed.emit(event)
                case Notice():
                    self.noticed.emit(event.message)
                case SubfuseError():
                    self.failed.emit(str(event))
                    self.abandon()
                case None:
                    self.abandon()


def _collect(child: Child, function: Function, arguments: tuple[Any, ...], run: _Run) -> None:
    try:
        if not run.cancel.is_set():
            for event in child.run(function, arguments, run.cancel):
                run.events.append(event)
    except Exception as error:
        run.events.append(explained(error))
    run.events.append(None)
