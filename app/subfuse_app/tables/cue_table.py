"""The cues: their times, what was heard, what was seen, and the fused text to edit."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractItemDelegate, QWidget

from subfuse.subtitles.cue import Cue
from subfuse.subtitles.lines import cue_of
from subfuse_app.look.status import status_of
from subfuse_app.look.theme import colours
from subfuse_app.tables.line_model import Column
from subfuse_app.tables.line_table import LineTable, muted, ordinary, remarked

NOTE_SAMPLE = "n" * 21  # A short reason fits, and the three texts keep room for 42 letters each.


class CueTable(LineTable):
    typing_started = Signal(str)  # A cue's id.
    typing_ended = Signal()

    def __init__(self) -> None:
        super().__init__(Cue)
        self.setAccessibleName(self.tr("Subtitles"))
        self._fused_column = next(at for at, column in enumerate(self.rows.columns) if column.editable)
        self.doubleClicked.connect(self.start_typing)

    def text_columns(self) -> Sequence[Column]:
        not_shown = self.tr("(not on screen)")

        def seen(cue: Cue) -> str:
            return cue.seen[0].text if cue.seen else not_shown if cue.source == "speech" else ""

        return (
            Column(self.tr("Heard"), lambda cue: cue.heard, muted),
            Column(self.tr("Seen"), seen, lambda cue: muted(cue) if cue.seen else colours().speech),
            Column(self.tr("Fused"), lambda cue: cue.text, ordinary, editable=True),
            Column(self.tr("Note"), lambda cue: status_of(cue).note, remarked, NOTE_SAMPLE, marked=True),
        )

    @property
    def editor(self) -> QWidget | None:
        return self.indexWidget(self.currentIndex()) if self.state() == self.State.EditingState else None

    def start_typing(self) -> None:
        line = self.current_line
        if line and not self.editor:
            index = self.currentIndex().siblingAtColumn(self._fused_column)
            self.setCurrentIndex(index)
            self.typing_started.emit(cue_of(line).id)
            self.edit(index)

    def finish_typing(self) -> None:
        if editor := self.editor:
            QGuiApplication.inputMethod().commit()
            self.commitData(editor)
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        # Qt's own hop to the next cell would open an editor without `typing_started`.
        super().closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)
        self.typing_ended.emit()
