"""Gives the current line to the large speech model."""

from dataclasses import replace

from PySide6.QtCore import QObject

from subfuse.events import Finished
from subfuse.subtitles import edits
from subfuse.subtitles.cue import Cue
from subfuse_app.actions.recognition import Recognition
from subfuse_app.parts import Parts
from subfuse_app.work import jobs
from subfuse_app.work.task import Task

# A reviewer asks again within a few lines or not for long, and the model holds more than a gigabyte meanwhile.
LINGER_MS = 120_000


class Listening(QObject):
    def __init__(self, parts: Parts, recognition: Recognition) -> None:
        super().__init__(parts.window)
        self._parts, self._recognition, commands = parts, recognition, parts.commands
        self.task = Task(self, LINGER_MS)
        commands.bind({commands.listen_again: self._start, commands.stop: self.task.abandon})
        self.task.produced.connect(self._take)
        self.task.progressed.connect(parts.status.side_progress.show_progress)
        self.task.noticed.connect(parts.banner.show_notice)
        self.task.failed.connect(recognition.show_failure)
        self.task.ended.connect(self._show_end)
        parts.document.replaced.connect(self.task.abandon)
        recognition.running_changed.connect(self._make_room)

    def _start(self) -> None:
        details, options = self._parts.document.details, self._recognition.options
        if isinstance(cue := self._parts.workspace.current_line, Cue):
            # One line is little to tell a language by.
            only_language = details.languages[0].code if len(details.languages) == 1 else None
            self.task.start(
                jobs.listen_again, details.video, cue, replace(options, language=options.language or only_language)
            )
            self._parts.status.side_progress.show_waiting(self.tr("Listening again"))
            self._recognition.running_changed.emit()

    def _take(self, events: list[Finished]) -> None:
        heard, document = events[-1].cues[0], self._parts.document
        if not heard.heard:
            self._parts.status.say(self.tr("The large model understood no words there."))
        else:
            # A line that was split or merged meanwhile no longer has these words.
            cue = document.lines.get(heard.id)
            if isinstance(cue, Cue) and (cue.start_ms, cue.end_ms) == (heard.start_ms, heard.end_ms):
                document.edit(self._parts.commands.listen_again.iconText(), [edits.set_heard(cue, heard.heard)])
            self._parts.status.say(self.tr("Heard again: {0}").format(heard.heard))

    def _make_room(self) -> None:
        if self._recognition.task.running:
            self.task.free_memory()

    def _show_end(self) -> None:
        self._parts.status.side_progress.show_waiting("")
        self._recognition.running_changed.emit()
