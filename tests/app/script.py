"""Stands in for the pipeline where a test must decide which event comes when."""

from itertools import count
from queue import Empty, Queue

from subfuse.events import CueFound, Finished
from subfuse.job import Progress
from subfuse.subtitles.cue import Candidate, Cue
from subfuse_app.work import jobs


def cue(number, text, **fields):
    """The numbered one of a row of cues, 0.88 s long and 1 s apart, which passes the checks."""
    usual = {"start_ms": 1000 * number, "end_ms": 1000 * number + 880, "seen": (Candidate(text, 0.9),)}
    return Cue(f"c{number}", text=text, **usual | fields)


class Script:
    def __init__(self, user, run_in_child):
        self._user, self._run_in_child = user, run_in_child
        self._events = Queue()
        self._marks = count()
        self._delivered = []
        self.options = None  # Of the latest run.
        user.window.recognition.task.progressed.connect(self._delivered.append)

    def run_job(self, child, function, arguments, cancel):
        if function is not jobs.recognize:
            return self._run_in_child(child, function, arguments, cancel)
        self.options = arguments[1]
        return jobs.findings(self._recognize(cancel))

    def _recognize(self, cancel):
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
            self._user.wait_for(lambda: not self._user.window.recognition.task.running)
        else:
            mark = Progress(f"Mark {next(self._marks)}", 1)
            self._events.put(mark)
            self._user.wait_for(lambda: mark in self._delivered)

    def run(self, *cues, rejected=()):
        self.start(*cues, Finished(cues, tuple(rejected)))
