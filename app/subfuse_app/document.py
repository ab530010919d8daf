"""The work that is open in the window, with its undo history."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from subfuse.fuse.cutting import WIDE_WIDTH, wrap
from subfuse.subtitles.checks import Checker, Rules
from subfuse.subtitles.draft import Draft
from subfuse.subtitles.groups import Groups
from subfuse.subtitles.journal import Work
from subfuse.subtitles.lines import Changes, Line, Lines, by_id, by_kind
from subfuse.subtitles.project import Project
from subfuse.subtitles.timing import FrameGrid
from subfuse.text import has_wide

# An edit of more lines than this has no one place that an undo should go to.
MOST_LINES_OF_A_PLACE = 4


class Document(QObject):
    replaced = Signal()
    changed = Signal(object)  # Changes, with the neighbours whose problems may have changed.
    amended = Signal()  # Anything in `work` but its lines.
    regrouped = Signal()  # Every line was checked anew.
    revisited = Signal(str)  # The id of the line that an undo or a redo concerned.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self.history.cleanChanged.connect(self.amended)
        self.details = Project()  # All but the lines.
        self.path: Path | None = None  # Of the project file, once there is one.
        self.stamp = ""  # Of that file, as it was when we last read or wrote it.
        self.draft = Draft()
        self.groups = Groups(Checker(self.lines, Rules(), FrameGrid()))

    @property
    def lines(self) -> Lines:
        return self.draft.shown

    @property
    def checker(self) -> Checker:
        return self.groups.checker

    @property
    def grid(self) -> FrameGrid:
        return self.checker.grid

    @property
    def unsaved(self) -> bool:
        return not self.history.isClean()

    def load(self, work: Work, grid: FrameGrid) -> None:
        self.details, self.path, self.stamp = replace(work.project, cues=(), rejected=()), work.path, work.stamp
        self.draft = Draft([*work.project.cues, *work.project.rejected])
        self.groups = Groups(Checker(self.lines, self.checker.rules, grid))
        self.replaced.emit()
        self.history.clear()
        if work.unsaved:
            self.history.resetClean()
        else:
            self.history.setClean()  # Clearing an empty stack does not.

    def project(self) -> Project:
        cues, rejected = by_kind(self.lines)
        return replace(self.details, cues=cues, rejected=rejected)

    def mark_saved(self, path: Path, stamp: str) -> None:
        self.path, self.stamp = path, stamp
        self.history.setClean()
        self.amended.emit()

    def check_by(self, rules: Rules, grid: FrameGrid) -> None:
        self.groups = Groups(Checker(self.lines, rules, grid))
        self.regrouped.emit()

    def wrap(self, text: str) -> str:
        """Breaks rows as recognition does, at the lengths that the checks allow."""
        rules = self.checker.rules
        return wrap(text, rules.wide_per_row * WIDE_WIDTH if has_wide(text) else rules.latin_per_row)

    def edit(self, name: str, result: Changes | Iterable[Line], run: Hashable = None) -> int:
        """Makes the result of an edit a step that can be undone, and returns how many lines it changed.

        Steps of the same `run`, such as the keystrokes of one correction, are undone together.
        """
        changes = result if isinstance(result, Mapping) else by_id(result)
        changes = {line_id: line for line_id, line in changes.items() if line != self.lines.get(line_id)}
        if changes:
            self.history.push(_Edit(self, name, changes, run))
        return len(changes)

    def abandon(self, run: Hashable) -> None:
        last = self.history.command(self.history.index() - 1)
        if isinstance(last, _Edit) and last.run == run:
            self.history.undo()

    def set_glossary(self, terms: tuple[str, ...]) -> None:
        if terms != self.details.glossary:
            self.history.push(_GlossaryEdit(self, self.tr("Glossary"), terms))

    def amend(self, **details: Any) -> None:
        """For what is no edit, such as the spoken languages or where the video is."""
        if replace(self.details, **details) != self.details:
            self.details = replace(self.details, **details)
            self.history.resetClean()
            self.amended.emit()

    def revise(self, findings: Iterable[tuple[str, Line | None]]) -> None:
        changes: dict[str, Line | None] = {}
        for line_id, line in findings:
            changes.update(self.draft.revise(line_id, line))
        self._publish_findings(changes)

    def finish_recognition(self) -> None:
        self._publish_findings(self.draft.finish_recognition())

    def publish(self, changes: Changes) -> None:
        if changes:
            self.changed.emit(self.groups.update(changes))

    def _publish_findings(self, changes: Changes) -> None:
        self.publish(changes)
        if changes:
            self.history.resetClean()  # No undo leads back to the saved state any more.


class _Edit(QUndoCommand):
    def __init__(self, document: Document, name: str, changes: Changes, run: Hashable) -> None:
        super().__init__(name)
        self.run, self.changes = run, dict(changes)
        self._document, self._before = document, document.draft.decisions(changes)
        self._was_undone = False

    def id(self) -> int:
        return -1 if self.run is None else 0

    def mergeWith(self, other: QUndoCommand) -> bool:
        if isinstance(other, _Edit) and (other.run, other.changes.keys()) == (self.run, self.changes.keys()):
            self.changes = other.changes
            return True
        return False

    def redo(self) -> None:
        self._document.publish(self._document.draft.decide(self.changes))
        if self._was_undone:
            self._revisit()

    def undo(self) -> None:
        self._was_undone = True
        self._document.publish(self._document.draft.decide(self._before, self.changes.keys() - self._before.keys()))
        self._revisit()

    def _revisit(self) -> None:
        if len(self.changes) <= MOST_LINES_OF_A_PLACE:
            self._document.revisited.emit(next(iter(self.changes)))


class _GlossaryEdit(QUndoCommand):
    def __init__(self, document: Document, name: str, terms: tuple[str, ...]) -> None:
        super().__init__(name)
        self._document, self._other = document, terms

    def redo(self) -> None:
        document = self._document
        document.details, self._other = replace(document.details, glossary=self._other), document.details.glossary
        document.amended.emit()

    def undo(self) -> None:
        self.redo()
