"""The text that is not among the cues, with the reason and a way back."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QMouseEvent

from subfuse.subtitles.cue import Rejected
from subfuse_app.look.theme import colours
from subfuse_app.tables.line_model import Column
from subfuse_app.tables.line_table import LineTable, ordinary, remarked


class LeftOutTable(LineTable):
    restore_clicked = Signal()  # In the current line.

    def __init__(self) -> None:
        super().__init__(Rejected)
        self.setAccessibleName(self.tr("Left out"))
        self.placeholder = self.tr("Logos, signs and other text that is no subtitle will be listed here.")
        self.clicked.connect(self._click)

    def text_columns(self) -> Sequence[Column]:
        restore, no_words = self.tr("Restore"), self.tr("(no words were made out)")
        return (
            Column(self.tr("Text"), lambda rejected: rejected.cue.text or no_words, ordinary),
            Column(self.tr("Why"), lambda rejected: rejected.reason, remarked, marked=True),
            Column("", lambda _: restore, lambda _: colours().accent, sample=restore + "  "),
        )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would restore the line that has just moved up under the pointer."""

    def _click(self, index: QModelIndex) -> None:
        if index.column() == len(self.rows.columns) - 1:
            self.restore_clicked.emit()
