"""Starts and stops recognition, and feeds its findings to the document in portions that the window can digest."""

import secrets
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from subfuse.errors import SubfuseError
from subfuse.events import CueFound, CueWithdrawn, Event, Finished
from subfuse.job import Notice, Progress
from subfuse.options import Options
from subfuse.subtitles.cue import Cue
from subfuse.subtitles.lines import Line
from subfuse_app import recognizer
from subfuse_app.document import Document

TICK_MS = 10
# Thousands of cues can come at once. This many take a few milliseconds, so keys and repaints get their turn.
MESSAGES_PER_TICK = 40

Finding = tuple[str, Line | None]


@dataclass
class _Run:
    cancel: threading.Event = field(default_factory=threading.Event)
    # Ends with None. The thread touches no Qt object, only this.
    messages: deque[Finding | Progress | Notice | Finished | SubfuseError | None] = field(default_factory=deque)
    finished: bool = False


class Recognition(QObject):
    started = Signal()
    progressed = Signal(Progress)
    noticed = Signal(str)
    failed = Signal(str)
    stopping = Signal()
    ended = Signal(bool)  # Whether it reached the end of the video.

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._run: _Run | None = None
        # One worker, so that a new run waits for an abandoned one to give back its memory.
        self._worker = ThreadPoolExecutor(1, "recognition")
        self._timer = QTimer(self, interval=TICK_MS)
        self._timer.timeout.connect(self._deliver)
        document.replaced.connect(self._end)

    @property
    def running(self) -> bool:
        return self._run is not None

    def start(self) -> None:
        if self._run or self._document.video is None:
            return
        self._run = _Run()
        self._document.draft.begin_recognition()
        options = Options(translated_from=self._document.translated_from)
        self._worker.submit(_recognize, self._document.video, options, self._run)
        self._timer.start()
        self.started.emit()

    def start_overruled(self, translated_from: frozenset[str] | None) -> None:
        self._document.overrule(translated_from)
        self.start()

    def cancel(self) -> None:
        if self._run:
            self._run.cancel.set()
            self.stopping.emit()

    def close(self) -> None:
        self._end()
        self._worker.shutdown(cancel_futures=True)

    def _end(self) -> None:
        run, self._run = self._run, None
        if run:
            run.cancel.set()
            self._timer.stop()
            self.ended.emit(run.finished)

    def _deliver(self) -> None:
        run = self._run
        if run is None:
            return
        messages = [run.messages.popleft() for _ in range(min(len(run.messages), MESSAGES_PER_TICK))]
        self._document.revise(message for message in messages if isinstance(message, tuple))
        for message in messages:
            match message:
                case Progress() if not run.cancel.is_set():
                    self.progressed.emit(message)
                case Notice():
                    self.noticed.emit(message.message)
                case Finished():
                    run.finished = True
                    self._document.finish_recognition(message.languages)
                case SubfuseError():
                    self.failed.emit(str(message))
                case None:
                    self._end()


def _recognize(video: Path, options: Options, run: _Run) -> None:
    # A saved project holds the ids of earlier runs, which may have given the same id to another line.
    prefix = secrets.token_hex(4)
    try:
        for event in recognizer.recognize(video, options, run.cancel):
            run.messages.extend(_messages(event, prefix))
    except Exception as error:
        run.messages.append(recognizer.explained(error))
    finally:
        run.messages.append(None)


def _messages(event: Event, prefix: str) -> Iterator[Finding | Progress | Notice | Finished]:
    def own(cue: Cue) -> Cue:
        return replace(cue, id=f"{prefix}-{cue.id}")

    match event:
        case CueFound():
            cue = own(event.cue)
            yield cue.id, cue
        case CueWithdrawn():
            yield f"{prefix}-{event.cue_id}", None
        case Finished():
            yield from ((cue.id, cue) for cue in map(own, event.cues))
            for number, rejected in enumerate(event.rejected):
                cue = replace(rejected.cue, id=f"{prefix}/{number}")
                yield cue.id, replace(rejected, cue=cue)
            yield event
        case _:
            yield event
