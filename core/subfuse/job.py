"""The line between long-running work and whoever waits for it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event

from subfuse.errors import Cancelled


@dataclass(frozen=True)
class Progress:
    """How far one stage has come, from 0 to 1. `stage` is fit to show: "Watching", "Downloading NAME"."""

    stage: str
    fraction: float


@dataclass(frozen=True)
class Notice:
    """Something the user should know about a result, in one line."""

    message: str


@dataclass(frozen=True)
class Job:
    """Handed to every slow step. `Job()` reports to nobody and is never cancelled."""

    report: Callable[[Progress | Notice], None] = lambda event: None
    cancel: Event = field(default_factory=Event)

    def check(self) -> None:
        if self.cancel.is_set():
            raise Cancelled

    def progress(self, stage: str, fraction: float) -> None:
        self.check()
        self.report(Progress(stage, min(max(fraction, 0.0), 1.0)))

    def notice(self, message: str) -> None:
        self.report(Notice(message))
