"""Stands in for the pipeline where a test must decide which event comes when."""

from itertools import count
from queue import Empty, Queue

from subfuse.events import CueFound, Finished
from subfuse.job import Progress
from subfuse.subtitles.cue import Candidate, Cue


def cue(number, text, **fields):
    """The numbered one of a row of cues, 0.8 s long and 1 s apart."""
    usual = {"start_ms": 1000 * number, "end_ms": 1000 * number + 800, "seen": (Candidate(text, 0.9),)}
    return Cue(f"c{number}", text=text, **usual | fields)


class Script:
    def __init__(self, user):
        self._user = user
        self._events = Queue()
        self._marks = count()
        self._delivered = []
        self.options = None  # Of the latest run.
        user.window.recognition.progressed.connect(self._delivered.append)

    def recognize(self, video, options, cancel):
        self.options = options
        while not cancel.is_set():
            try:
                event = self._events.get(timeout=0.01)
            except Empty:
                continue
            if isinstance(event, Exception):
                raise event
            yield event
            if isinstance(event, Finished):
                return

    def start(self, *events):
        self._user.click(self._user.window.commands.recognize)
        self.send(*events)

    def send(self, *events):
        """Returns when the window has taken them in. A cue stands for its finding."""
        for event in events:
            self._events.put(CueFound(event) if isinstance(event, Cue) else event)
        if events and isinstance(events[-1], Finished | Exception):
            self._user.wait_for(lambda: not self._user.window.recognition.running)
        else:
            mark = Progress(f"Mark {next(self._marks)}", 1)
            self._events.put(mark)
            self._user.wait_for(lambda: mark in self._delivered)

    def run(self, *cues, rejected=()):
        self.start(*cues, Finished(cues, tuple(rejected)))
