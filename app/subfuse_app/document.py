"""The work that is open in the window, with its undo history."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from subfuse.events import SpokenLanguage
from subfuse.subtitles.cue import Cue, Rejected
from subfuse.subtitles.draft import Changes, Draft
from subfuse.subtitles.lines import Line, cue_of, in_doubt, is_first_reading, order_of
from subfuse.subtitles.project import Project


class Document(QObject):
    replaced = Signal()
    changed = Signal(object)  # Changes
    verdict_changed = Signal()  # The spoken languages, or which of them are translated.
    revisited = Signal(str)  # The id of the line that an undo or a redo concerned.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self._opened = Project()
        self.path: Path | None = None  # Of the project file, once there is one.
        self.draft = Draft()
        self.doubtful: dict[str, tuple[int, str]] = {}  # `order_of` each line in doubt, by id.
        self.first_readings: set[str] = set()
        self._held_id: str | None = None

    @property
    def video(self) -> Path | None:
        return self._opened.video

    @property
    def languages(self) -> tuple[SpokenLanguage, ...]:
        return self._opened.languages

    @property
    def translated_from(self) -> frozenset[str] | None:
        return self._opened.translated_from

    @property
    def unsaved(self) -> bool:
        return not self.history.isClean()

    def load(self, project: Project, path: Path | None) -> None:
        self._opened, self.path = project, path
        self.draft = Draft([*project.cues, *project.rejected])
        self.doubtful = {cue_of(line).id: order_of(line) for line in self.draft.shown if in_doubt(line)}
        self.first_readings = {cue_of(line).id for line in self.draft.shown if is_first_reading(line)}
        self._held_id = None
        self.history.clear()
        self.history.setClean()  # Clearing an empty stack does not.
        self.replaced.emit()

    def project(self) -> Project:
        lines = sorted(self.draft.shown, key=order_of)
        cues = tuple(line for line in lines if isinstance(line, Cue))
        return replace(self._opened, cues=cues, rejected=tuple(line for line in lines if isinstance(line, Rejected)))

    def next_in_doubt(self, current: Line | None, backwards: bool = False) -> str | None:
        """A line's id. After the last comes the first again."""
        places = list(self.doubtful.values())
        if current:
            here = order_of(current)
            places = [place for place in places if (place < here if backwards else place > here)] or places
        return (max if backwards else min)(places)[1] if places else None

    def edit(self, name: str, line: Line) -> None:
        """Makes the result of a function of `subtitles.edits` a step that can be undone."""
        line_id = cue_of(line).id
        if line == self.draft.shown.get(line_id):
            return
        before = self.draft.decision(line_id)
        if line_id == self._held_id:
            before = self._held_id = None
        self.history.push(_Edit(self, name, {line_id: before}, {line_id: line}))

    def hold(self, line_id: str) -> None:
        """Keeps recognition off a line while a person types in it."""
        self.release()
        if self.draft.decision(line_id) is None:
            self._held_id = line_id
            self.decide({line_id: self.draft.shown.get(line_id)})

    def release(self) -> None:
        line_id, self._held_id = self._held_id, None
        if line_id is not None:
            self._publish_findings(self.draft.decide({line_id: None}))

    def decide(self, decisions: Changes) -> None:
        self._publish(self.draft.decide(decisions))

    def revise(self, findings: Iterable[tuple[str, Line | None]]) -> None:
        changes: dict[str, Line | None] = {}
        for line_id, line in findings:
            changes.update(self.draft.revise(line_id, line))
        self._publish_findings(changes)

    def finish_recognition(self, languages: tuple[SpokenLanguage, ...] = ()) -> None:
        self._publish_findings(self.draft.finish_recognition())
        self._take_verdict(replace(self._opened, languages=languages))

    def overrule(self, translated_from: frozenset[str] | None) -> None:
        """Holds for every recognition from now on."""
        self._take_verdict(replace(self._opened, translated_from=translated_from))

    def _take_verdict(self, project: Project) -> None:
        if project != self._opened:
            self._opened = project
            self.history.resetClean()
            self.verdict_changed.emit()

    def _publish_findings(self, changes: Changes) -> None:
        if changes:
            self.history.resetClean()  # No undo leads back to the saved state any more.
            self._publish(changes)

    def _publish(self, changes: Changes) -> None:
        for line_id, line in changes.items():
            if line and in_doubt(line):
                self.doubtful[line_id] = order_of(line)
            else:
                self.doubtful.pop(line_id, None)
            if line and is_first_reading(line):
                self.first_readings.add(line_id)
            else:
                self.first_readings.discard(line_id)
        if changes:
            self.changed.emit(changes)


class _Edit(QUndoCommand):
    def __init__(self, document: Document, name: str, before: Changes, after: Changes) -> None:
        super().__init__(name)
        self._document, self._before, self._after = document, before, after
        self._was_undone = False

    def redo(self) -> None:
        self._document.decide(self._after)
        if self._was_undone:
            self._document.revisited.emit(next(iter(self._after)))

    def undo(self) -> None:
        self._was_undone = True
        self._document.decide(self._before)
        self._document.revisited.emit(next(iter(self._before)))
