"""What the commands tell the terminal: messages, progress and an exit status."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from subfuse.job import Job, Notice, Progress

BAD_INPUT = 1
INTERRUPTED = 130  # What a shell reports for a program that Ctrl+C ended.
LOG_STEP_PERCENT = 25  # A log file gets a few lines for each stage, in place of a bar.


@contextmanager
def impatient_interrupts() -> Iterator[None]:
    """A second Ctrl+C ends the program at once. The first waits for the work to stop, and a download may hang."""

    def interrupt(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # A background job ignores it.
        signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is interrupt:
            signal.signal(signal.SIGINT, signal.default_int_handler)


def say(message: str) -> None:
    print(_printable(message), file=sys.stderr, flush=True)


def _printable(message: str) -> str:
    """A file's name or text may hold line breaks, or codes that a terminal would obey."""
    return "".join(repr(c)[1:-1] if c < " " or "\x7f" <= c <= "\x9f" else c for c in message)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class Display:
    """Shows a job's notices, and a bar for each stage under way, on standard error."""

    def __init__(self) -> None:
        self.job = Job(self.show)
        self._bars: dict[str, Any] = {}
        self._logged_steps: dict[str, int] = {}

    def show(self, event: Progress | Notice) -> None:
        if isinstance(event, Progress):
            (self._draw if sys.stderr.isatty() else self._log)(event.stage, int(event.fraction * 100))
            return
        for bar in self._bars.values():
            bar.clear()
        say(event.message)

    def close(self) -> None:
        while self._bars:
            self._bars.popitem()[1].close()

    def _draw(self, stage: str, percent: int) -> None:
        from tqdm import tqdm

        if stage not in self._bars and percent < 100:
            layout = "{desc} {percentage:3.0f}%|{bar}| {elapsed}, {remaining} left"
            self._bars[stage] = tqdm(
                desc=stage, total=100, initial=percent, leave=False, dynamic_ncols=True, miniters=0, bar_format=layout
            )
        elif percent < 100:
            self._bars[stage].update(percent - self._bars[stage].n)
        elif stage in self._bars:
            self._bars.pop(stage).close()

    def _log(self, stage: str, percent: int) -> None:
        if (step := percent // LOG_STEP_PERCENT) != self._logged_steps.get(stage):
            self._logged_steps[stage] = step
            say(f"{stage} {percent}%")
